// The choices of a game of turns: its clock online, and the computer's level and side.

import { boot } from '../boot.js';
import { queryOf } from '../net/http.js';
import { recall, remember } from '../store.js';
import { addDialog } from './dialog.js';
import { find, make } from './dom.js';
import { picker } from './picker.js';
import { describeTerms, lastTerms, termsIn } from './terms.js';
import { clockName, t } from './texts.js';

/** @returns {{ level: string, seat: number }} */
const lastComputerOptions = () => recall(`computer.${boot.game}`, { level: 'medium', seat: 0 });

/**
 * The options that an address asks for. A plus sign that was typed into a query arrives as a space.
 * @param {URLSearchParams} query
 */
export function duelOptionsIn(query) {
  /** @param {string[]} names */
  const named = (...names) =>
    Object.fromEntries(names.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])));
  if (boot.mode === 'house') return named('opponent');
  const variant = named('rules', 'opening');
  if (boot.seating === 'invitation') return { ...termsIn(query), ...variant };
  if (boot.seating !== 'computer') {
    const clock = query.get('clock')?.replace(' ', '+');
    return clock ? { clock, ...variant } : variant;
  }
  const last = lastComputerOptions();
  const moves = query.get('moves')?.split(',').map(Number);
  return {
    level: query.get('level') ?? last.level,
    seat: Number(query.get('seat') ?? last.seat),
    ...variant,
    ...(moves && { moves }),
  };
}

/**
 * @param {Record<string, unknown>} initial
 * @param {(options: { level: string, seat: number }) => void} changed
 */
export function computerPickers(initial, changed) {
  const options = { level: String(initial.level), seat: Number(initial.seat) };
  /** @param {Partial<typeof options>} change */
  function choose(change) {
    remember(`computer.${boot.game}`, Object.assign(options, change));
    changed({ ...options });
  }
  const levels = boot.levels.map((level) => ({ value: level, label: t(`computer.level.${level}`) }));
  const seats = [0, 1].map((seat) => ({ value: seat, label: t(`computer.seat.${seat}`) }));
  return [
    picker(t('computer.level'), levels, options.level, (level) => choose({ level })),
    picker(t('computer.seat'), seats, options.seat, (seat) => choose({ seat })),
  ];
}

/**
 * Says which terms the mode's button starts with, and opens the sheet that changes them.
 * @param {string} mode
 * @param {HTMLAnchorElement} link
 */
function termsButton(mode, link) {
  const text = make('span', {}, describeTerms(mode, lastTerms()));
  const onclick = async () =>
    (await import('../social/terms-sheet.js')).askForInvitation(
      { game: boot.game, mode, clocks: boot.clocks },
      lastTerms(),
      () => location.assign(link.href),
    );
  return make(
    'button',
    { className: 'tool terms-button', type: 'button', onclick },
    text,
    make('b', {}, t('terms.change')),
  );
}

/**
 * Says what is chosen, and opens a sheet with the pickers.
 * @param {string} title
 * @param {HTMLElement[]} pickers
 * @param {HTMLAnchorElement} [link] of their mode, which the sheet can then start
 */
function folded(title, pickers, link) {
  const text = make('span');
  const summarize = () => {
    text.textContent = pickers.map((group) => find(':checked + span', group).textContent).join(' · ');
  };
  summarize();
  const onclick = () => (link ? location.assign(link.href) : close());
  const label = link ? t('doors.play') : t('doors.done');
  const play = make('button', { className: 'button primary', type: 'button', onclick }, label);
  const sheet = make('div', { className: 'mode-choices', onchange: summarize }, ...pickers, play);
  const { open, close } = addDialog(title, sheet);
  const change = make('b', {}, t('terms.change'));
  return make('button', { className: 'tool terms-button', type: 'button', onclick: open }, text, change);
}

/**
 * Puts its choices under each mode's button in the lobby, and keeps the button's address in step with them.
 * @param {HTMLElement} item
 */
export function addModeChoices(item) {
  const link = item.querySelector('a');
  const { mode, seating } = item.dataset;
  if (!link) return;
  /** @param {Record<string, string | number>} options */
  const aim = (options) => amend(link, options);
  const title = find('strong', link).textContent ?? '';
  const row = make('div', { className: 'pickers' });
  if (mode === 'house') {
    import('../house/ladder.js').then(async ({ ladderOf, loadLadder }) => {
      const ladder = await loadLadder();
      row.append(ladderOf(ladder, ladder.nearest));
    });
  } else if (seating === 'computer') {
    row.append(folded(title, computerPickers(lastComputerOptions(), aim), link));
  } else if (seating === 'invitation' && mode) {
    row.append(termsButton(mode, link));
  } else if (boot.clocks.length > 0 && seating === 'quick-match') {
    const { clocks } = boot;
    const choices = clocks.map((clock) => ({
      value: clock,
      label: clockName(clock),
    }));
    const key = `clock.${boot.game}.${mode}`;
    const chosen = clocks.find((clock) => clock === recall(key, clocks[0])) ?? clocks[0];
    aim({ clock: chosen });
    const clockPicker = picker(t('clock.label'), choices, chosen, (clock) => {
      remember(key, clock);
      aim({ clock });
    });
    row.append(folded(title, [clockPicker], link));
  } else return;
  item.append(row);
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Record<string, string | number>} options an empty one is taken out
 */
function amend(link, options) {
  link.search = queryOf({ ...Object.fromEntries(new URLSearchParams(link.search).entries()), ...options });
}

/**
 * Puts a game's variants above the modes that take them, and keeps their addresses in step.
 * @param {HTMLElement} list
 */
export function addVariantChoices(list) {
  /** @type {HTMLAnchorElement[]} */
  const links = Array.from(list.querySelectorAll('li:not([data-mode="house"], [data-seating="solo"]) > a'));
  const offered = Object.entries({ rules: boot.variants.rules, opening: boot.variants.openings });
  const pickers = offered
    .filter(([, values]) => values.length > 0)
    .map(([name, values]) => {
      const key = `${name}.${boot.game}`;
      /** @param {string} value */
      const choose = (value) => {
        remember(key, value);
        for (const link of links) amend(link, { [name]: value === values[0] ? '' : value });
      };
      const chosen = values.find((value) => value === recall(key, '')) ?? values[0];
      choose(chosen);
      const choices = values.map((value) => ({ value, label: t(`${boot.game}.variant.${value}`) }));
      return picker(t(`variant.${name}`), choices, chosen, choose);
    });
  if (pickers.length > 0)
    list.before(make('div', { className: 'pickers variants' }, folded(t('doors.variants'), pickers)));
}
