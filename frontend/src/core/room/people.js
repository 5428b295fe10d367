import { boot } from '../boot.js';
import { me } from '../net/http.js';
import { occupantName } from '../ui/occupant.js';
import { t } from '../ui/texts.js';

/** @import { Seating, Snapshot } from '../net/wire.js' */

/** A reload or the move to a rematch is too short to show as an absence. */
const AWAY_AFTER_MS = 1500;

/**
 * What to call whoever is in a seat. On one screen both seats are one account, so the people are numbered.
 * @param {Snapshot} state
 * @param {number} seat
 */
export function nameOf(state, seat) {
  if (state.seating === 'one-screen') return t('seat.player', seat === state.series?.creatorSeat ? 1 : 2);
  const player = state.players[seat] ?? state.keptFor;
  return player ? occupantName(player) : t('seat.free');
}

/**
 * Names the player of a run to anyone else. A game for two shows its seats.
 * @param {Snapshot} state
 */
export const playedBy = (state) =>
  state.seating === 'solo' && state.seat === null ? t('end.played-by', nameOf(state, 0)) : '';

/**
 * The player's own seat when they play against someone on another screen.
 * @param {Snapshot} state
 */
export const onlineSeat = (state) => (isOnline(state.seating) ? state.seat : null);

/**
 * The player's own seat, unless they play both.
 * @param {Snapshot} state
 */
export const ownSeat = (state) => (state.seating === 'one-screen' ? null : state.seat);

/**
 * Whether a seat is free that this page's player may take.
 * @param {Snapshot} state
 */
export const isInvited = ({ seating, status, seat, keptFor }) =>
  seating === 'invitation' && status === 'waiting' && seat === null && (!keptFor || keptFor.id === me().id);

/** @param {Seating} seating */
export const isOnline = (seating) => seating === 'invitation' || seating === 'quick-match';

/**
 * @param {Snapshot} state
 * @param {number} seat
 * @param {number} now on the server's clock
 */
export function isAway(state, seat, now) {
  const presence = state.presence?.[seat];
  return presence !== undefined && !presence.connected && now - presence.since >= AWAY_AFTER_MS;
}

/**
 * When the win can be claimed from a seat, and on what ground. The server checks it again.
 * @param {Snapshot} state
 * @param {number} seat
 * @param {number | null} turn
 * @returns {{ at: number, ground: 'away' | 'idle' } | null}
 */
export function claimAgainst(state, seat, turn) {
  const presence = state.presence?.[seat];
  if (!presence || state.status !== 'playing' || state.moves.includes(0) || state.clocks?.perMoveMs) return null;
  const away = presence.connected ? Number.POSITIVE_INFINITY : presence.since + boot.patience.absenceMs;
  const idle = turn === seat && !state.clocks ? state.idleSince + boot.patience.moveMs : Number.POSITIVE_INFINITY;
  const at = Math.min(away, idle);
  return Number.isFinite(at) ? { at, ground: at === away ? 'away' : 'idle' } : null;
}
