// What the server sends, as docs/games/slingshot-protocol.md describes it.

/** @import { BirdKind, Level } from './level.js' */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ id: number, x: number, y: number, angle: number, hp: number, maxHp: number }} Piece */
/** @typedef {{ blocks: Piece[], pigs: Piece[] }} Scene */

/**
 * @typedef {object} Constants
 * @property {number} stepMs
 * @property {number} gravity
 * @property {number} minPull
 * @property {number} maxPull
 * @property {number} topSpeed
 * @property {number} tapLagMs
 * @property {number} splitDegrees
 * @property {number} diveSpeed
 * @property {number} diveDrift
 * @property {number} dartSpeed
 * @property {number} blastRadius
 * @property {Record<BirdKind, number>} birdRadius
 */

/**
 * @typedef {object} View
 * @property {Level} level
 * @property {number} [number]
 * @property {string} [published]
 * @property {Constants} constants
 * @property {number} birdsLeft
 * @property {number} score
 * @property {Piece[]} blocks
 * @property {Piece[]} pigs
 * @property {{ bird: BirdKind, pull: number[], at: number, contactMs: number }} [flying]
 * @property {number} [stars]
 */

/**
 * @typedef {object} Cue
 * @property {number} ms
 * @property {'impact' | 'damage' | 'topple' | 'break' | 'exit' | 'explosion' | 'score' | 'power' | 'vanish'} kind
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} value
 * @property {number} [other]
 * @property {number} [combo]
 */

/** @typedef {{ endMs: number, tracks: { id: number, keys: number[] }[], cues: Cue[] }} Flight */
/** @typedef {{ type: 'launched', bird: BirdKind, pull: number[], contactMs: number, flight: Flight }} Launched */
/** @typedef {{ type: 'tapped', atMs: number, flight: Flight }} Tapped */
/** @typedef {{ type: 'settled', points: number, bonus: number, score: number, scene: Scene, stars?: number }} Settled */
/** @typedef {Launched | Tapped | Settled} GameEvent */

/**
 * @typedef {object} Listing a published level
 * @property {string} id
 * @property {string} name
 * @property {{ id: string, name: string }} author
 * @property {number} publishedAt
 * @property {number} plays
 * @property {boolean} listed
 * @property {boolean} house it came with the site
 * @property {string} board
 * @property {Level} level
 */

export {};
