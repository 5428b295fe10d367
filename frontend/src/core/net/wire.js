// The shapes of what the server sends, as docs/api.md describes them.

/** @typedef {{ id: string, name: string, bot?: boolean, account?: boolean, deleted?: boolean, avatar?: string }} Player */
/** @typedef {Player | { id: null, name: string, level: string, opponent?: string, rating?: number }} Occupant a player, the computer, or a house opponent */
/** @typedef {'solo' | 'one-screen' | 'invitation' | 'quick-match' | 'computer'} Seating */

/** @typedef {{ winner: number | null, won?: boolean, score?: number, reason: string }} Result */

/** @typedef {{ wins: number[], draws: number, creatorSeat: number }} Series */

/** @typedef {{ connected: boolean, since: number }} Presence */

/**
 * @typedef {{ type: 'joined' | 'seat-freed', seat: number }
 *   | { type: 'rematch-offered' | 'rematch-withdrawn' | 'rematch-declined', seat: number }
 *   | { type: 'draw-offered' | 'draw-declined', seat: number }
 *   | { type: 'take-back-asked' | 'take-back-accepted' | 'take-back-declined', seat: number }
 *   | { type: 'clocked', leftMs: number[] }
 *   | { type: 'rematched', room: string }
 *   | { type: 'resumed', gapMs: number }
 *   | { type: 'created' | 'score-reset' | 'challenge-declined' }
 *   | ({ type: 'finished' } & Result)} RoomEvent
 */

/**
 * @template [View=unknown]
 * @typedef {object} Snapshot
 * @property {'snapshot'} type
 * @property {string} [id]
 * @property {string} room
 * @property {string} game
 * @property {string} mode
 * @property {Record<string, unknown>} options
 * @property {number} version
 * @property {number} at
 * @property {number | null} seat
 * @property {'waiting' | 'playing' | 'over'} status
 * @property {(Occupant | null)[]} players
 * @property {View} view
 * @property {Result | null} result
 * @property {number[]} moves
 * @property {number} idleSince
 * @property {Seating} seating
 * @property {number} spectators
 * @property {{ incrementMs: number, leftMs: number[], perMoveMs?: number }} [clocks]
 * @property {number} [drawOffer]
 * @property {number} [takeBackRequest]
 * @property {Player} [keptFor] while the seat of a challenge is free
 * @property {boolean} [isDeclined] the page's own note that it saw the challenge declined
 * @property {Presence[]} [presence]
 * @property {Series} [series]
 * @property {number} [rematchOffer]
 * @property {string} [next]
 * @property {boolean} [nextGone]
 */

/**
 * @template [GameEvent=never]
 * @typedef {object} Step
 * @property {'step'} type
 * @property {string} [id]
 * @property {string} room
 * @property {number} version
 * @property {number} at
 * @property {(RoomEvent | GameEvent)[]} events
 * @property {number} [mover] the seat that moved, if the step is a move
 * @property {(Occupant | null)[]} [players]
 */

/** @typedef {{ type: 'refused', id: string | null, code: string, message: string, arguments?: (string | number)[] }} Refusal */
/** @typedef {{ type: 'reaction', id?: string, room: string, seat: number, reaction: string }} Reaction */

/**
 * @typedef {object} Notice
 * @property {string} id
 * @property {string} kind
 * @property {number} at
 * @property {string} room
 * @property {string} game
 * @property {Player} [player]
 * @property {string} [mode] of a challenge, as are the next two
 * @property {Record<string, unknown>} [options]
 * @property {number} [seat]
 * @property {number} [dueAt] of a turn
 * @property {string} [party] that has opened the room
 */

/**
 * @typedef {Snapshot | Step | Refusal | Reaction
 *   | { type: 'spectators', id?: undefined, room: string, count: number }
 *   | { type: 'presence', id?: undefined, room: string, at: number, players: (Occupant | null)[], presence: Presence[] }
 *   | { type: 'topic', id?: string, topic: string, at: number, state: unknown }
 *   | { type: 'notice', id?: undefined, notice: Notice }
 *   | { type: 'notice-withdrawn', id?: undefined, notice: string }
 *   | { type: 'pong', id: string, versions: Record<string, number> }
 *   | { type: 'left', id: string }} Message
 */

/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {number} value
 * @property {boolean} [provisional]
 * @property {string} [room]
 */

/**
 * @typedef {object} Results
 * @property {string} [unranked]
 * @property {string} [board]
 * @property {number} [total]
 * @property {{ ratingBefore?: number, ratingAfter?: number, standing?: Entry }[]} seats
 */

/**
 * @typedef {object} UnfinishedRoom
 * @property {string} room
 * @property {string} game
 * @property {string} mode
 * @property {Record<string, unknown>} options
 * @property {number} createdAt
 * @property {number} playedAt
 * @property {Player} [opponent]
 * @property {Player} [keptFor]
 */

export {};
