import { boot } from '../boot.js';

export const language = document.documentElement.lang;

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const numbers = new Intl.NumberFormat(language);
const plurals = new Intl.PluralRules(language);

/**
 * English dates put the day first, as on the pages that the server writes.
 * @param {Intl.DateTimeFormatOptions} style
 */
export const dateFormat = (style) => new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, style);

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/**
 * The text of this key in the page's language, with `{0}`, `{1}` and so on filled in. The first number among the values picks
 * the plural form, such as `key.one` or `key.few`, where the text has it.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function t(key, ...values) {
  const count = values.find((value) => typeof value === 'number');
  const form = count === undefined ? undefined : boot.texts[`${key}.${plurals.select(count)}`];
  const text = form ?? boot.texts[key] ?? missing(key);
  return text.replace(/\{(\d|site)\}/g, (_, name) => {
    const value = name === 'site' ? boot.texts['site.name'] : values[Number(name)];
    if (typeof value === 'number') return formatNumber(value);
    // Isolated, a right-to-left name cannot reorder the sentence round it.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

/**
 * Shows the key and lets the game go on. The error is thrown later, where it fails a browser test and stops nothing else.
 * @param {string} key
 */
function missing(key) {
  queueMicrotask(() => {
    throw new Error(`there is no text for ${key}`);
  });
  return key;
}

/** @param {string} code of a refusal or a problem document */
export const errorText = (code) => boot.texts[`error.${code}`] ?? t('error.unavailable');

/** @param {{ code: string, arguments?: (string | number)[] }} refusal its first argument names the cause */
export function refusalText({ code, arguments: [cause, ...values] = [] }) {
  const key = [`${boot.game}.fault.${cause}`, `fault.${cause}`].find((candidate) => candidate in boot.texts);
  return key ? t(key, ...values) : errorText(code);
}

/**
 * As a countdown shows it: `1:05`.
 * @param {number} ms
 */
export function formatCountdown(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * Days, hours or minutes, and rounded down, so that it never promises too much.
 * @param {number} ms
 */
export function formatSpan(ms) {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) return hours % 24 === 0 ? t('terms.days', days) : t('span.days', days, hours % 24);
  return hours > 0 ? t('span.hours', hours, minutes % 60) : t('clock.minutes', minutes);
}

/** @param {unknown} clock such as `3+2` or `3d`, from a room's options */
export function clockName(clock) {
  if (typeof clock !== 'string' || clock === '') return t('clock.none');
  if (clock.endsWith('d')) return t('clock.days', Number.parseInt(clock, 10));
  const [minutes, seconds] = clock.split('+');
  return seconds === '0' ? t('clock.minutes', minutes) : t('clock.with-increment', minutes, seconds);
}
