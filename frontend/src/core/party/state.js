// What the server tells of a party, as docs/parties.md describes it, and how a page follows that.

import { api, me } from '../net/http.js';
import { socket } from '../net/socket.js';

/** @import { Player } from '../net/wire.js' */

/** @typedef {{ format: 'deal' | 'arena' | 'knockout', game: string, options: Record<string, unknown>, seconds?: number }} Plan */
/** @typedef {Player & { team?: number, sitsOut?: boolean, paused?: boolean, steers?: boolean }} Member */
/** @typedef {{ rank: number, team: number, value: number, members: number }} TeamLine */
/** @typedef {{ room: string, players: Player[], result?: { winner: number | null, reason: string } }} Game */
/** @typedef {{ players: (Player | null)[], winner?: string, rooms: string[], onTime?: boolean }} Match */

/**
 * A line of the party's table. Those of a round have the further fields of its format.
 * @typedef {object} Line
 * @property {number} rank
 * @property {Player} player
 * @property {number} value
 * @property {number} [points]
 * @property {{ room: string, done: boolean, unit?: 'points' | 'parts' | 'ms', outOf?: number }} [run]
 * @property {{ wins: number, draws: number, losses: number, doubled: boolean }} [tally]
 * @property {boolean} [out]
 */

/**
 * @typedef {object} Progress
 * @property {number} number
 * @property {'countdown' | 'play' | 'grace' | 'over'} phase
 * @property {number} [until]
 * @property {number} graceMs
 * @property {Line[]} standings
 * @property {Game[]} games
 * @property {Match[][]} [bracket]
 * @typedef {Plan & Progress} Round
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} code
 * @property {string} name
 * @property {string} host
 * @property {boolean} locked
 * @property {boolean} closed
 * @property {string} [next]
 * @property {number} teams
 * @property {number} memberCount
 * @property {Plan[]} [programme]
 */

/** @typedef {Summary & { members: Member[], rounds: Round[], standings: Line[], teamStandings: TeamLine[] }} Party */
/** @typedef {{ status: 'playing' | 'sitting-out' | 'left' | 'removed', member: Member, room?: string, inRound?: Line, inParty?: Line }} Own */
/** @typedef {Summary & { round?: Round, entrants: number, standings: Line[], teamStandings: TeamLine[], own: Own | null }} OwnView */

let clockOffset = 0;

/** @param {number} moment on the server's clock */
export const msUntil = (moment) => moment - Date.now() - clockOffset;

/**
 * @template {Summary} State
 * @param {string} topic
 * @param {(state: State) => void} show
 * @param {(code?: string) => void} lost with an error's code, for good
 */
export function followParty(topic, show, lost) {
  socket.subscribe(
    topic,
    (/** @type {State} */ state, at) => {
      clockOffset = at - Date.now();
      show(state);
    },
    lost,
  );
}

/**
 * @param {Round | undefined} round
 * @returns {Round | undefined}
 */
export const ifLive = (round) => (round?.phase === 'over' ? undefined : round);

/** @param {Own | null} own */
export const isPresent = (own) => own?.status === 'playing' || own?.status === 'sitting-out';

/** @param {Own | null} own whether they are given games */
export const isPlaying = (own) => own?.status === 'playing' && !own.member.paused;

/**
 * The page on which a member waits for the games of a round.
 * @param {Summary} party
 * @param {Round} round
 */
export const playingAddress = ({ id }, { game }) => `/play/${game}/party?party=${id}`;

/**
 * @param {Summary} party
 * @param {boolean} sitsOut
 */
export const setSittingOut = ({ id }, sitsOut) =>
  api(`/api/parties/${id}/members/${me().id}`, { method: 'PATCH', body: { sitsOut } });
