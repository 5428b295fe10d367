/** @import { Player, Seating } from './net/wire.js' */

/**
 * What the server put into the page for its script. The fields from `game` on are on a game's pages only.
 * @typedef {object} Boot
 * @property {Player} me the player whose cookie this browser holds
 * @property {string} csrf
 * @property {string} [httpsHost] of the public address, if that is HTTPS
 * @property {boolean} publishing whether the host lets players publish levels
 * @property {boolean} freeTextNames whether a name may be typed, and not only picked
 * @property {boolean} friends whether the host has left friends on, and so for the next two
 * @property {boolean} challenges
 * @property {boolean} slowGames
 * @property {Record<string, string>} texts
 * @property {string[]} games the names of all, even of those that are turned off
 * @property {string} game
 * @property {string} mode
 * @property {string} [room]
 * @property {Seating} seating
 * @property {boolean} hasComputer
 * @property {boolean} hasHouse
 * @property {boolean} hasGhosts
 * @property {string[]} levels the computer's, weakest first
 * @property {{ rules: string[], openings: string[] }} variants the first of each is the default
 * @property {string[]} clocks the names of the game's time controls
 * @property {{ absenceMs: number, moveMs: number, firstMoveMs: number, showingUpMs: number }} patience
 * @property {string} [party] its id, on a party's own pages
 */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById('boot')?.textContent ?? '{}');

// The cookie is sent only by HTTPS there, and not every proxy tells the server that a visitor came by HTTP.
if (boot.httpsHost && location.origin === `http://${boot.httpsHost}`)
  location.replace(location.href.replace(':', 's:'));
