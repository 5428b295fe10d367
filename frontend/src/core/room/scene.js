/** @import { GameView } from '../contract.js' */
/** @import { Room } from '../net/room.js' */
/** @import { Snapshot } from '../net/wire.js' */

/**
 * All that a part of the room's page needs to draw itself.
 * @typedef {object} Scene
 * @property {Room} room
 * @property {Snapshot} state
 * @property {GameView} game
 * @property {number | null} turn
 * @property {number} now on the server's clock
 * @property {(type: string) => Promise<void>} send a command of the room; a refusal is shown
 */

export {};
