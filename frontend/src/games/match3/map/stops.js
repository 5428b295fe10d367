import { milestoneOf, pointAt, riddlePoint } from './route.js';

/** @import { Goal, Overview } from '../types.js' */
/** @import { Point } from './route.js' */

/**
 * A level, a boss or a riddle.
 * @typedef {object} Stop
 * @property {'level' | 'boss' | 'riddle'} kind
 * @property {number} number
 * @property {string} id of its texts
 * @property {number} island
 * @property {Point} point
 * @property {number} milestone where the hero stands for it
 * @property {boolean} unlocked
 * @property {number} opensAfterLevel
 * @property {number} stars 1 for a solved riddle
 * @property {number} moves
 * @property {number} [bestScore]
 * @property {Goal[]} [goals]
 * @property {string} href
 */

const LEVELS_AN_ISLAND = 10;
const RIDDLES_AN_ISLAND = 3;
/** The hero stops this far short of a boss. */
const FACING = 0.75;

/**
 * In the order in which they open.
 * @param {Overview} overview
 * @returns {Stop[]}
 */
export function stopsOf({ levels, bosses, riddles }) {
  /** @type {Stop[]} */
  const ofLevels = levels.map(({ level: { number, id, chapter: island }, ...rest }) => {
    const milestone = milestoneOf(island, ((number - 1) % LEVELS_AN_ISLAND) + 1);
    const href = `/play/match3/adventure?level=${number}`;
    const place = { island, milestone, point: pointAt(milestone) };
    return { ...rest, ...place, kind: 'level', number, id, href, opensAfterLevel: number - 1 };
  });
  /** @type {Stop[]} */
  const ofBosses = bosses.map((boss) => {
    const seat = milestoneOf(boss.island, LEVELS_AN_ISLAND + 1);
    const href = `/play/match3/boss?island=${boss.island}`;
    return { ...boss, kind: 'boss', number: boss.island, point: pointAt(seat), milestone: seat - FACING, href };
  });
  /** @type {Stop[]} */
  const ofRiddles = riddles.map((riddle) => ({
    ...riddle,
    kind: 'riddle',
    point: riddlePoint(riddle.island, (riddle.number - 1) % RIDDLES_AN_ISLAND),
    milestone: ofLevels[riddle.opensAfterLevel - 1].milestone,
    stars: Number(riddle.solved),
    href: `/play/match3/riddle?number=${riddle.number}`,
  }));
  return [...ofLevels, ...ofBosses, ...ofRiddles].sort((a, b) => a.milestone - b.milestone);
}

/**
 * The one after the furthest win. At the end of the road it is a boss who was passed by, and then the last stop.
 * @param {Stop[]} stops
 */
export function nextStop(stops) {
  const road = stops.filter(({ kind }) => kind !== 'riddle');
  const won = road.map(({ stars }) => stars > 0);
  return road[won.lastIndexOf(true) + 1] ?? road[won.indexOf(false)] ?? road[road.length - 1];
}
