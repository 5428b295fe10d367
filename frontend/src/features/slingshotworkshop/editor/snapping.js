import { boundsOf, isSolid, itemsOf } from './pieces.js';

/** @import { Level } from '../../../games/slingshot/level.js' */
/** @import { Item } from './pieces.js' */

export const GRID = 10;
export const ANGLE_STEP = 15;

/** @type {(value: number, step: number) => number} */
export const toStep = (value, step) => Math.round(value / step) * step;

/**
 * @param {[from: number, to: number][]} pairs
 * @param {number} reach
 */
function nearest(pairs, reach) {
  const [best] = pairs
    .map(([from, to]) => ({ shift: to - from, line: to }))
    .filter(({ shift }) => Math.abs(shift) <= reach)
    .sort((one, other) => Math.abs(one.shift) - Math.abs(other.shift));
  return /** @type {typeof best | undefined} */ (best);
}

/**
 * How far to shift these items so that they rest on the ground or a neighbour, line up with one, or else lie on the grid.
 * @param {Item[]} items
 * @param {Level} level
 * @param {number} reach in level pixels
 * @returns {{ x: number, y: number, guides: { x?: number, y?: number } }}
 */
export function snapOf(items, level, reach) {
  const own = boundsOf(items);
  const middle = (own.left + own.right) / 2;
  const near = itemsOf(level)
    .filter((item) => isSolid(item) && !items.includes(item))
    .map((item) => boundsOf([item]))
    .filter(
      (box) => Math.max(box.left - own.right, own.left - box.right, box.top - own.bottom, own.top - box.bottom) < 40,
    );

  /** @type {[number, number][]} */
  const across = near.flatMap(({ left, right }) => [
    [own.left, left],
    [own.left, right],
    [own.right, left],
    [own.right, right],
    [middle, (left + right) / 2],
  ]);
  /** @type {[number, number][]} */
  const resting = near
    .filter(({ left, right }) => left < own.right && right > own.left)
    .map(({ top }) => [own.bottom, top]);
  /** @type {[number, number][]} */
  const aligned = near.flatMap(({ top, bottom }) => [
    [own.top, top],
    [own.bottom, bottom],
    [own.top, bottom],
  ]);
  const x = nearest(across, reach * 0.6);
  const y = nearest([...resting, [own.bottom, level.ground]], reach * 1.5) ?? nearest(aligned, reach * 0.6);
  return {
    x: x?.shift ?? toStep(middle, GRID) - middle,
    y: y?.shift ?? toStep(own.bottom, GRID) - own.bottom,
    guides: { x: x?.line, y: y?.line },
  };
}

/**
 * Sets an item down on the highest thing below its x.
 * @param {Item} item
 * @param {Level} level
 */
export function stack(item, level) {
  const own = boundsOf([item]);
  const tops = itemsOf(level)
    .filter((other) => other !== item && isSolid(other))
    .map((other) => boundsOf([other]))
    .filter(({ left, right }) => left < own.right && right > own.left)
    .map(({ top }) => top);
  item.y += Math.min(level.ground, ...tops) - own.bottom;
}
