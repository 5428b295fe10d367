import { api } from '../../../core/net/http.js';
import { recall, remember } from '../../../core/store.js';
import { isTrial } from '../run.js';

/** @import { Companion, Overview, Run } from '../types.js' */

export const MAP_ADDRESS = '/play/match3#map';

/**
 * The map, on which the heroine walks on from what she has just won.
 * @param {Run} run
 */
export function mapAddressAfter({ level, boss, riddle }) {
  const stop = level
    ? `${isTrial(level) ? 'weekly' : 'level'}-${level.number}`
    : boss
      ? `boss-${boss.island}`
      : `riddle-${riddle?.number}`;
  return `/play/match3?won=${stop}`;
}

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
 * @param {Overview} overview
 */
function companionOption(overview) {
  const companion = chosenCompanion(overview);
  return companion === metCompanions(overview).pop() ? {} : { companion };
}

/**
 * The options of a level, a fight or a riddle. An address that names none means the first that is still to be won.
 * @param {string} mode
 * @param {URLSearchParams} query
 */
export async function adventureOptions(mode, query) {
  const overview = await loadOverview();
  const asked = (/** @type {string} */ name) => Number(query.get(name));
  if (mode === 'riddle')
    return { number: asked('number') || (overview.riddles.find(({ solved }) => !solved)?.number ?? 1) };
  const island = asked('island') || (overview.bosses.find(({ stars }) => stars === 0)?.island ?? 1);
  return {
    ...(mode === 'boss' ? { island } : { level: asked('level') || nextLevel(overview) }),
    ...companionOption(overview),
  };
}
