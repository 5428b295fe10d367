// The things that the editor moves, and their geometry.

import { LIMITS, radians, STAGE_HEIGHT } from '../../../games/slingshot/level.js';
import { clamp } from '../../../games/slingshot/view/camera.js';

/** @import { Box } from '../../../games/slingshot/art/scenery.js' */
/** @import { Block, Gust, Level, Pig } from '../../../games/slingshot/level.js' */
/** @import { Point } from '../../../games/slingshot/types.js' */

/** @typedef {Block | Pig | Gust | Point} Item a bare point is the sling */

/** @type {(item: Item) => item is Block} */
export const isBlock = (item) => 'type' in item;
/** @type {(item: Item) => item is Pig} */
export const isPig = (item) => 'r' in item;
/** @type {(item: Item) => item is Gust} */
export const isGust = (item) => 'ax' in item;
/** @type {(item: Item) => item is Block | Pig} */
export const isSolid = (item) => isBlock(item) || isPig(item);
/** @param {Item} item */
export const isRound = (item) => isPig(item) || (isBlock(item) && item.shape === 'round');

/**
 * From the back to the front.
 * @param {Level} level
 * @returns {Item[]}
 */
export const itemsOf = ({ gusts, blocks, pigs, sling }) => [...gusts, ...blocks, ...pigs, sling];

/**
 * The last part of the key of its name.
 * @param {Item} item
 */
export function kindOf(item) {
  if (isBlock(item)) return item.type;
  if (isPig(item)) return item.helmet ? 'helmet' : 'pig';
  return isGust(item) ? 'gust' : 'sling';
}

/** @param {Item} item */
export function frameOf(item) {
  const side = isPig(item) ? 2 * item.r : 50;
  const { w, h } = isBlock(item) || isGust(item) ? item : { w: side, h: side };
  return { x: item.x, y: item.y, w, h, angle: (isBlock(item) && item.angle) || 0 };
}

/** @type {(point: Point, degrees: number) => Point} */
export function turned({ x, y }, degrees) {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/**
 * The upright box round them all.
 * @param {Item[]} items
 * @returns {Box}
 */
export function boundsOf(items) {
  const corners = items.flatMap((item) => {
    const { x, y, w, h, angle } = frameOf(item);
    return [-1, 1]
      .flatMap((across) =>
        [-1, 1].map((down) => turned({ x: (across * w) / 2, y: (down * h) / 2 }, isRound(item) ? 0 : angle)),
      )
      .map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  });
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/**
 * How far a point is outside the item's box; 0 inside it.
 * @param {Item} item
 * @param {Point} point
 */
export function distanceTo(item, point) {
  const { x, y, w, h, angle } = frameOf(item);
  const local = turned({ x: point.x - x, y: point.y - y }, -angle);
  return Math.hypot(Math.max(0, Math.abs(local.x) - w / 2), Math.max(0, Math.abs(local.y) - h / 2));
}

/**
 * The numbers that an item has, each with the range that the server allows.
 * @param {Item} item
 * @param {Level} level
 * @returns {Record<string, number[]>}
 */
export function rangesOf(item, { width, ground }) {
  const x = [0, width];
  if (isPig(item)) return { x, y: [0, ground], r: LIMITS.radius, hp: LIMITS.hp };
  if (isGust(item))
    return { x, y: [0, STAGE_HEIGHT], w: LIMITS.gustWidth, h: LIMITS.gustHeight, ax: LIMITS.push, ay: LIMITS.push };
  if (!isBlock(item)) return { x: [20, width - 20], y: [20, ground - 20] };
  const [lowest, side] = item.type === 'rock' ? [STAGE_HEIGHT, LIMITS.rockSide] : [ground, LIMITS.side];
  return { x, y: [0, lowest], w: side, h: side, angle: [-360, 360] };
}

/**
 * Brings an item within the level's limits.
 * @param {Item} item
 * @param {Level} level
 */
export function confine(item, level) {
  const numbers = /** @type {Record<string, number>} */ (item);
  for (const [field, [least, most]] of Object.entries(rangesOf(item, level))) {
    const steps = field === 'hp' ? 1 : 100;
    if (field in numbers) numbers[field] = Math.round(clamp(numbers[field], least, most) * steps) / steps;
  }
  if (isBlock(item) && isRound(item)) item.h = item.w;
}

/**
 * @param {Item} item
 * @param {number} w
 * @param {number} h
 */
export function resize(item, w, h) {
  const side = w === frameOf(item).w ? h : w;
  if (isPig(item)) item.r = side / 2;
  else if (isBlock(item) || isGust(item)) Object.assign(item, isRound(item) ? { w: side, h: side } : { w, h });
}
