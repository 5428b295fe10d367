import { boot } from '../boot.js';
import { make } from '../ui/dom.js';
import { picker } from '../ui/picker.js';
import { isSlow } from '../ui/terms.js';
import { clockName, t } from '../ui/texts.js';

/** @import { Terms } from '../ui/terms.js' */

const DAYS = [1, 3, 7];
const OTHER = 'other';
/** Of the minutes, and of the seconds. */
const MOST = 180;

/**
 * The fields of the terms. Each change is written into them.
 * @param {Terms} terms
 * @param {string[]} presets the game's own clocks; a race has none, and no sides
 * @param {boolean} [isAgainstBot]
 */
export function termsFields(terms, presets, isAgainstBot = false) {
  const stakes = [
    { value: true, label: t('terms.rated') },
    { value: false, label: t('invite.unrated') },
  ];
  const note = make('p', { className: 'terms-note' });
  const explain = () => {
    note.textContent = t(terms.rated === false ? 'terms.unrated.about' : 'terms.rated.about');
  };
  const rated = picker(t('terms.stake'), stakes, terms.rated !== false, (isRated) => {
    terms.rated = isRated ? undefined : false;
    explain();
  });
  const unranked = isAgainstBot ? make('p', { className: 'terms-note' }, t('unranked.bot')) : null;
  if (presets.length === 0) return [unranked ?? rated];
  explain();
  const sides = ['first', 'second', 'random'].map((value) => ({ value, label: t(`terms.side.${value}`) }));
  const side = picker(t('computer.seat'), sides, terms.side ?? 'first', (value) => {
    terms.side = value === 'first' ? undefined : value;
  });
  return [clockFields(terms, presets), unranked ?? make('div', {}, rated, note), side];
}

/**
 * @param {Terms} terms
 * @param {string[]} presets
 */
function clockFields(terms, presets) {
  const choices = make('div');
  const note = make('p', { className: 'terms-note' });
  const last = { live: isSlow(terms) ? undefined : terms.clock, days: isSlow(terms) ? terms.clock : '3d' };

  /** @param {string | undefined} clock */
  function choose(clock) {
    terms.clock = clock;
    last[isSlow(terms) ? 'days' : 'live'] = clock;
    if (isSlow(terms)) note.textContent = t('terms.days.about');
    else note.textContent = clock ? t('terms.clock.about', clockName(clock)) : t('terms.no-clock.about');
  }

  /** @param {boolean} slow */
  function setPace(slow) {
    choose(slow ? last.days : last.live);
    const days = DAYS.map((count) => ({ value: `${count}d`, label: t('terms.days', count) }));
    choices.replaceChildren(
      ...(slow ? [picker(t('clock.label'), days, terms.clock, choose)] : liveFields(terms.clock, presets, choose)),
    );
  }

  setPace(isSlow(terms));
  const paces = [
    { value: false, label: t('terms.live') },
    { value: true, label: t('terms.slow') },
  ];
  const pace = boot.slowGames ? [picker(t('terms.pace'), paces, isSlow(terms), setPace)] : [];
  return make('div', {}, ...pace, choices, note);
}

/**
 * @param {string | undefined} clock
 * @param {string[]} presets
 * @param {(clock: string | undefined) => void} choose
 */
function liveFields(clock, presets, choose) {
  const isOther = clock !== undefined && !presets.includes(clock);
  const [minutes, seconds] = (isOther ? clock : '15+10').split('+').map((value) =>
    make('input', {
      type: 'number',
      inputMode: 'numeric',
      min: '0',
      max: String(MOST),
      required: true,
      value,
      oninput: chooseOther,
    }),
  );
  const other = make(
    'fieldset',
    { className: 'other-clock', hidden: !isOther, disabled: !isOther },
    make('label', {}, t('terms.minutes'), minutes),
    make('label', {}, t('terms.seconds'), seconds),
  );

  function chooseOther() {
    const typed = `${Number(minutes.value)}+${Number(seconds.value)}`;
    minutes.setCustomValidity(typed === '0+0' ? t('terms.no-time') : '');
    choose(typed);
  }

  const choices = [
    { value: '', label: t('terms.no-clock') },
    ...presets.map((value) => ({ value, label: value })),
    { value: OTHER, label: t('terms.other') },
  ];
  const row = picker(t('clock.label'), choices, isOther ? OTHER : (clock ?? ''), (value) => {
    other.hidden = other.disabled = value !== OTHER;
    if (value === OTHER) chooseOther();
    else choose(value || undefined);
  });
  return [row, other];
}
