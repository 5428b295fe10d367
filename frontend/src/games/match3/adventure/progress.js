import { api } from '../../../core/net/http.js';
import { recall, remember } from '../../../core/store.js';

/** @import { Companion, Overview } from '../types.js' */

export const LAST_LEVEL = 40;
export const MAP_ADDRESS = '/play/match3#map';

/** @returns {Promise<Overview>} */
export const loadOverview = () => api('/api/me/progress/match3');

/**
 * The furthest level that is open.
 * @param {Overview} overview
 */
export const nextLevel = ({ levels }) => levels.filter(({ unlocked }) => unlocked).length;

/** @param {Overview} overview */
const metCompanions = ({ companions }) =>
  companions.filter(({ unlocked }) => unlocked).map(({ companion }) => companion);

/**
 * The player's pick holds until somebody new joins.
 * @param {Overview} overview
 * @returns {Companion | undefined}
 */
export function chosenCompanion(overview) {
  const met = metCompanions(overview);
  const { companion, among } = recall('match3.companion', { companion: '', among: 0 });
  return met.find((name) => name === companion && among === met.length) ?? met.pop();
}

/**
 * @param {Overview} overview
 * @param {Companion} companion
 */
export function chooseCompanion(overview, companion) {
  remember('match3.companion', { companion, among: metCompanions(overview).length });
}

/**
 * The newest companion is left unnamed, so that a run's options stay equal and it is resumed.
 * @param {number} wanted a level; 0 or NaN for the player's next
 */
export async function adventureOptions(wanted) {
  const overview = await loadOverview();
  const level = wanted || nextLevel(overview);
  const companion = chosenCompanion(overview);
  return companion === metCompanions(overview).pop() ? { level } : { level, companion };
}
