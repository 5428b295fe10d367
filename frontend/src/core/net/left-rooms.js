// The room of each mode that this browser was in last, for as long as the player has a reason to come back to it: a score on
// one screen, or a run whose end they have not seen.

import { recall, remember } from '../store.js';
import { api, me } from './http.js';

/** @import { Snapshot } from './wire.js' */

const storageKey = () => `left.${me().id}`;

/** @param {{ game: string, mode: string }} room */
const keyOf = ({ game, mode }) => `${game}/${mode}`;

/** @returns {Record<string, string | undefined>} */
const leftRooms = () => recall(storageKey(), {});

/** @param {Snapshot} state */
export const isLeft = (state) => leftRooms()[keyOf(state)] === state.room;

/**
 * @param {Snapshot} state
 * @param {string} [room]
 */
const setLeft = (state, room) => remember(storageKey(), { ...leftRooms(), [keyOf(state)]: room });

/** @param {Snapshot} state as the player now sees it */
export function noteRoom(state) {
  if (state.seat === null) return;
  const isLatestRound = state.seating === 'one-screen' && state.status === 'playing';
  const hasClock = state.seating === 'solo' && 'endsAt' in Object(state.view);
  if (isLatestRound || (hasClock && state.status === 'playing')) setLeft(state, state.room);
  else if (hasClock && isLeft(state)) setLeft(state, undefined);
}

/**
 * Those that are over now. One that has been cleaned up is left out.
 * @param {{ game: string, mode: string }} [only] else those of every mode
 */
export async function endedRooms(only) {
  const ids = only ? [leftRooms()[keyOf(only)]] : Object.values(leftRooms());
  /** @type {(Snapshot | null)[]} */
  const rooms = await Promise.all(ids.map((id) => (id ? api(`/api/rooms/${id}`).catch(() => null) : null)));
  return rooms.flatMap((state) => (state && isWorthReturning(state) ? [state] : []));
}

/** @param {Snapshot} state */
function isWorthReturning({ seating, result, next, nextGone }) {
  return !next && !nextGone && (seating === 'one-screen' ? result !== null : result?.reason === 'timeout');
}
