// What an invitation or a challenge is played on: its clock, whether it is rated, and who starts.
import { boot } from '../boot.js';
import { recall, remember } from '../store.js';
import { clockName, t } from './texts.js';

/** @typedef {{ clock?: string, rated?: boolean, side?: string }} Terms as a room's options, with every default left out */

/** @param {{ clock?: unknown }} options */
export const isSlow = ({ clock }) => typeof clock === 'string' && clock.endsWith('d');

/** @returns {Terms} */
export function lastTerms() {
  /** @type {Terms} */
  const terms = recall('terms', {});
  return isSlow(terms) && !boot.slowGames ? { ...terms, clock: undefined } : terms;
}

/** @param {Terms} terms */
export const rememberTerms = (terms) => remember('terms', terms);

/**
 * Those that an address names, or the last ones if it names none. A plus sign that was typed into a query arrives as a space.
 * @param {URLSearchParams} query
 * @returns {Terms & { opponent?: string }}
 */
export function termsIn(query) {
  const [clock, rated, side, opponent] = ['clock', 'rated', 'side', 'opponent'].map(
    (name) => query.get(name) || undefined,
  );
  if (!(clock || rated || side || opponent)) return lastTerms();
  return { clock: clock?.replace(' ', '+'), rated: rated === 'false' ? false : undefined, side, opponent };
}

/**
 * @param {string} mode
 * @param {{ clock?: unknown, rated?: unknown, side?: unknown }} options
 * @param {number} [seat] the reader's, once the room is there
 */
export function describeTerms(mode, { clock, rated, side }, seat) {
  const stake = t(rated === false ? 'invite.unrated' : mode === 'race' ? 'invite.rated.race' : 'invite.rated');
  if (mode === 'race') return stake;
  const start = seat === undefined ? (side ?? 'first') : ['first', 'second'][seat];
  return `${stake} · ${clockName(clock)} · ${t(`terms.start.${start}`)}`;
}

/**
 * What is not the game's usual way, as the end of a list of terms.
 * @param {string} game
 * @param {{ rules?: unknown, opening?: unknown }} options
 */
export const describeVariant = (game, { rules, opening }) =>
  [rules, opening].map((value) => (value ? ` · ${t(`${game}.variant.${value}`)}` : '')).join('');
