// The test plays that were won, each of which lets its level be published.

import { recall, remember } from '../../../core/store.js';

/** @import { Level } from '../../../games/slingshot/level.js' */

const KEY = 'slingshot.beaten';
const KEPT = 12;

/** @param {Level} level */
const designOf = (level) => JSON.stringify({ ...level, name: '' });

/** @returns {{ room: string, level: Level }[]} the newest first; a browser may still hold one alone */
const wins = () => [recall(KEY, [])].flat();

/**
 * The room in which this level was won, under any name.
 * @param {Level} level
 */
export const roomThatWon = (level) => wins().find((win) => designOf(win.level) === designOf(level))?.room;

/** @type {(room: string, level: Level) => void} */
export function rememberWin(room, level) {
  const others = wins().filter((win) => designOf(win.level) !== designOf(level));
  remember(KEY, [{ room, level }, ...others].slice(0, KEPT));
}
