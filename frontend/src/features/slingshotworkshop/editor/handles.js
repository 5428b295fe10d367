import { confine, frameOf, isBlock, isGust, isRound, isSolid, resize, turned } from './pieces.js';
import { ANGLE_STEP, GRID, toStep } from './snapping.js';

/** @import { Level } from '../../../games/slingshot/level.js' */
/** @import { Point } from '../../../games/slingshot/types.js' */
/** @import { Item } from './pieces.js' */

/** @typedef {Point & { side: Point, turns: boolean }} Handle `side` points outwards, before the item is turned */

/** In CSS pixels. Handles stand off the item, so that a thin plank can still be picked up. */
const STAND_OFF = 16;
const TURN_STAND_OFF = 48;
const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/**
 * @param {Item} item
 * @param {number} scale
 * @returns {Handle[]}
 */
export function handlesOf(item, scale) {
  if (!isSolid(item) && !isGust(item)) return [];
  const { x, y, w, h, angle } = frameOf(item);
  /** @type {(side: Point, gap: number, turns: boolean) => Handle} */
  const handle = (side, gap, turns) => {
    const out = turned({ x: side.x * (w / 2 + gap / scale), y: side.y * (h / 2 + gap / scale) }, angle);
    return { x: x + out.x, y: y + out.y, side, turns };
  };
  const sizing = (isRound(item) ? SIDES.slice(0, 1) : SIDES).map((side) => handle(side, STAND_OFF, false));
  return isBlock(item) && !isRound(item) ? [...sizing, handle(SIDES[0], TURN_STAND_OFF, true)] : sizing;
}

/**
 * Begins to drag a handle. A resize leaves the opposite side where it is.
 * @param {Item} item
 * @param {Handle} handle
 * @param {Point} from
 * @param {Level} level
 * @returns {(to: Point, snaps: boolean) => void}
 */
export function holdHandle(item, { side, turns }, from, level) {
  const start = frameOf(item);
  return (to, snaps) => {
    if (turns) {
      const degrees = (Math.atan2(to.x - start.x, start.y - to.y) * 180) / Math.PI;
      Object.assign(item, { angle: toStep(degrees, snaps ? ANGLE_STEP : 1) });
      return;
    }
    const moved = turned({ x: to.x - from.x, y: to.y - from.y }, -start.angle);
    const size = toStep((side.x ? start.w : start.h) + moved.x * side.x + moved.y * side.y, snaps ? GRID : 1);
    if (isRound(item)) resize(item, size, size);
    else resize(item, side.x ? size : start.w, side.y ? size : start.h);
    confine(item, level);
    const { w, h } = frameOf(item);
    const shift = turned({ x: (side.x * (w - start.w)) / 2, y: (side.y * (h - start.h)) / 2 }, start.angle);
    Object.assign(item, { x: start.x + shift.x, y: start.y + shift.y });
  };
}
