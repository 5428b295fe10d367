// What has changed since this browser last showed the map.

/** @import { Gift, Islands } from './islands.js' */

/**
 * @typedef {object} Seen
 * @property {number} milestone where the hero stood
 * @property {string[]} pieces each as `island.place`
 * @property {string} giftDay
 */
/** @typedef {{ island: number, place: number }} Site */

/** The place of the keepsake among an island's pieces. */
export const KEEPSAKE = 6;

/** A browser that has never shown the map does not go through a whole history. */
const MOST_AT_FIRST_SIGHT = 3;

/** @param {Site} site */
export const keyOf = ({ island, place }) => `${island}.${place}`;

/**
 * @param {Islands} state
 * @returns {Site[]}
 */
export const builtSites = ({ islands }) =>
  islands.flatMap(({ pieces, hasKeepsake }, index) =>
    [...Array(pieces).keys(), ...(hasKeepsake ? [KEEPSAKE] : [])].map((place) => ({ island: index + 1, place })),
  );

/**
 * @param {Islands} state
 * @param {number} milestone of the stop that was just won, or else of the next
 * @returns {Seen}
 */
export function firstSight(state, milestone) {
  const { day, gifts } = state.daily;
  const pieces = builtSites(state).slice(0, -MOST_AT_FIRST_SIGHT).map(keyOf);
  return { milestone, pieces, giftDay: gifts.find((gift) => gift.day < day)?.day ?? '' };
}

/**
 * @param {Islands} state
 * @param {Seen} seen
 * @returns {{ sites: Site[], gifts: Gift[] }}
 */
export const newsSince = (state, seen) => ({
  sites: builtSites(state).filter((site) => !seen.pieces.includes(keyOf(site))),
  gifts: state.daily.gifts.filter(({ day }) => day > seen.giftDay),
});
