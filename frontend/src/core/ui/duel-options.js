// The choices of a game of turns: its clock online, and the computer's level and side.

import { boot } from '../boot.js';
import { queryOf } from '../net/http.js';
import { recall, remember } from '../store.js';
import { make } from './dom.js';
import { picker } from './picker.js';
import { describeTerms, lastTerms, termsIn } from './terms.js';
import { clockName, t } from './texts.js';

const LEVELS = ['easy', 'medium', 'hard'];

/** @returns {{ level: string, seat: number }} */
const lastComputerOptions = () => recall(`computer.${boot.game}`, { level: 'medium', seat: 0 });

/**
 * The options that an address asks for. A plus sign that was typed into a query arrives as a space.
 * @param {URLSearchParams} query
 */
export function duelOptionsIn(query) {
  if (boot.seating === 'invitation') return termsIn(query);
  if (boot.seating !== 'computer') {
    const clock = query.get('clock')?.replace(' ', '+');
    return clock ? { clock } : {};
  }
  const last = lastComputerOptions();
  return { level: query.get('level') ?? last.level, seat: Number(query.get('seat') ?? last.seat) };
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
  const levels = LEVELS.map((level) => ({ value: level, label: t(`computer.level.${level}`) }));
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
 * Puts its choices under each mode's button in the lobby, and keeps the button's address in step with them.
 * @param {HTMLElement} item
 */
export function addModeChoices(item) {
  const link = item.querySelector('a');
  const { mode, seating } = item.dataset;
  if (!link) return;
  /** @param {Record<string, string | number>} options */
  const aim = (options) => {
    link.search = queryOf(options);
  };
  const row = make('div', { className: 'pickers' });
  if (seating === 'computer') {
    row.append(...computerPickers(lastComputerOptions(), aim));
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
    row.append(
      picker(t('clock.label'), choices, chosen, (clock) => {
        remember(key, clock);
        aim({ clock });
      }),
    );
  } else return;
  item.append(row);
}
