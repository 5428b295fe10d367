import { recall, remember } from '../../core/store.js';

/**
 * @typedef {object} Preferences
 * @property {string} picture a built-in one's name, `photo`, or `none` for plain numbers
 * @property {boolean} numbers on a picture's tiles
 * @property {string} colouring `classic`, `rows` or `fringe`
 * @property {boolean} animation
 * @property {boolean} hover
 * @property {boolean} inverted the keys move the blank, not a tile
 */

/** @type {Preferences} */
export const preferences = {
  picture: 'balloons',
  numbers: true,
  colouring: 'classic',
  animation: true,
  hover: false,
  inverted: false,
  ...recall('sliding', {}),
};

/** @type {(() => void)[]} */
const followers = [];

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  remember('sliding', Object.assign(preferences, change));
  for (const follow of followers) follow();
}

/** @param {() => void} follow called now, and after each change */
export function followPreferences(follow) {
  followers.push(follow);
  follow();
}
