// What the server tells of the daily challenges, and how it is put into words.

import { api } from '../net/http.js';
import { dateFormat, formatNumber, t } from '../ui/texts.js';

/** @import { Player } from '../net/wire.js' */

/** @typedef {{ room: string, status: 'playing' | 'completed' | 'given-up', score?: number, rank?: number }} Attempt */
/**
 * @typedef {object} Challenge
 * @property {string} game
 * @property {string} board
 * @property {boolean} timed its scores are milliseconds
 * @property {number} total
 * @property {{ rank: number, player: Player, value: number }[]} leaders
 * @property {Attempt} [attempt]
 */
/** @typedef {{ day: string, challenges: Challenge[] }} Day */
/** @typedef {Day & { at: number, endsAt: number, link?: string, streak?: { current: number, best: number } }} Today */

/** @returns {Promise<Today>} */
export const loadToday = () => api('/api/daily');

/**
 * @param {string} [before] a day
 * @returns {Promise<{ days: Day[], next?: string }>}
 */
export const loadArchive = (before) => api(`/api/daily/archive${before ? `?before=${before}` : ''}`);

/**
 * The day is the site's, whatever the visitor's own time zone.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export const formatDay = (day, style = { dateStyle: 'long' }) =>
  dateFormat({ ...style, timeZone: 'UTC' }).format(new Date(day));

/**
 * @param {{ timed: boolean }} challenge
 * @param {number} value
 */
export function formatScore({ timed }, value) {
  if (!timed) return formatNumber(value);
  const seconds = ((value % 60_000) / 1000).toFixed(3);
  return value < 60_000 ? t('daily.seconds', seconds) : `${Math.floor(value / 60_000)}:${seconds.padStart(6, '0')}`;
}

/**
 * How the player's first attempt went; empty if there is none.
 * @param {Challenge} challenge
 */
export function resultOf(challenge) {
  const { attempt, timed, total } = challenge;
  if (attempt?.score === undefined) return attempt ? t(`daily.${attempt.status}`) : '';
  const score = timed ? formatScore(challenge, attempt.score) : t('daily.points', attempt.score);
  return `${score} · ${attempt.rank ? t('end.rank.place', attempt.rank, total) : t('daily.not-ranked')}`;
}

/** @param {Day} day */
export const completedIn = ({ challenges }) => challenges.filter(({ attempt }) => attempt?.status === 'completed');
