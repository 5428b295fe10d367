// Where a member's game page belongs, as the party stands. It knows no browser.

/** @import { OwnView } from './state.js' */

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {string | null} room the one that it shows
 * @property {boolean} isRunning whether that room's game goes on
 * @property {string[]} seen the rooms that it has shown, to which older news must not lead it back
 * @property {{ room: string, game: string }} [seated] by a notice, which comes sooner than the party's next state
 */

/**
 * @param {OwnView} party
 * @param {Page} page
 * @returns {{ room: string } | { leaves: 'for-round' | 'for-party' } | null} null to stay
 */
export function routeOf({ round, own }, { game, room, isRunning, seen, seated }) {
  if (!round || round.phase === 'over' || own?.status === 'removed' || own?.status === 'left')
    return { leaves: 'for-party' };
  if (round.game !== game) return { leaves: 'for-round' };
  const mine = seated?.game === game ? seated.room : own?.room;
  if (mine) return mine === room || seen.includes(mine) ? null : { room: mine };
  const toWatch = round.format === 'knockout' && !isRunning && round.games.find((other) => !seen.includes(other.room));
  return toWatch ? { room: toWatch.room } : null;
}
