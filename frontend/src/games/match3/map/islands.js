import { api } from '../../../core/net/http.js';

/** @import { Booster, Overview } from '../types.js' */

/** @typedef {{ booster: Booster, cause: 'daily' | 'streak', day: string }} Gift */

/**
 * @typedef {object} Dailies
 * @property {string} day
 * @property {number} endsAt
 * @property {number} streak
 * @property {boolean} done
 * @property {string[]} open the games whose daily can still be completed today
 * @property {{ streak: number, boosters: Booster[] }[]} days
 * @property {Gift[]} gifts latest first
 */

/**
 * The shape of docs/games/match3-islands.md.
 * @typedef {object} Islands
 * @property {number} at
 * @property {number[]} piecesAt
 * @property {{ stars: number, festivalStars: number, pieces: number, hasKeepsake: boolean }[]} islands
 * @property {number} festivalStars
 * @property {{ week: string, island: number, endsAt: number, stars: number[] }} festival
 * @property {Dailies} daily
 */

/** @typedef {Islands & { overview: Overview }} Journey all that the map shows */

/** @returns {Promise<Islands>} */
export const loadIslands = () => api('/api/me/match3/islands');

/**
 * The length that today's daily gives the streak, or has given it.
 * @param {Dailies} daily
 */
export const todaysStreak = ({ streak, done }) => (done ? streak : streak + 1);

/** @param {Dailies} daily */
export const todaysBoosters = (daily) =>
  daily.days.find(({ streak }) => streak === todaysStreak(daily))?.boosters ?? [];

/**
 * Match-3's own daily while that is open, and else the page of them all.
 * @param {Dailies} daily
 */
export const dailyAddress = ({ open }) => (open.includes('match3') ? '/play/match3/daily' : '/daily');
