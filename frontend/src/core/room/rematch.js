import { t } from '../ui/texts.js';
import { isAway, nameOf, onlineSeat } from './people.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Action } from '../ui/actions.js' */
/** @import { Scene } from './scene.js' */

/** @param {Snapshot} state */
export const hasDeletedPlayer = ({ players }) => players.some((player) => player && 'deleted' in player);

/** @param {Snapshot} state */
export function isOfferedRematch(state) {
  const seat = onlineSeat(state);
  return seat !== null && state.rematchOffer === 1 - seat;
}

/**
 * @param {Scene} scene
 * @returns {Action[]}
 */
export const answersToRematch = ({ send }) => [
  { label: t('end.rematch.accept'), look: 'primary', run: () => send('rematch') },
  { label: t('end.rematch.decline'), run: () => send('decline-rematch') },
];

/**
 * How a rematch stands, for a player of an online game.
 * @param {Snapshot} state
 * @param {number} now on the server's clock
 */
export function noteOnRematch(state, now) {
  const seat = onlineSeat(state);
  if (seat === null || state.next || !state.players[1 - seat] || state.mode === 'party') return '';
  if (hasDeletedPlayer(state)) return t('end.rematch.deleted');
  const other = nameOf(state, 1 - seat);
  if (isAway(state, 1 - seat, now)) return state.clocks?.perMoveMs ? '' : t('end.rematch.gone', other);
  if (state.rematchOffer === undefined) return '';
  return t(state.rematchOffer === seat ? 'end.rematch.waiting' : 'alert.rematch', other);
}
