// Clips that move pieces. Each looks its pieces up when it starts.

import { clamp01, easeInOut, overshoot, wobble } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { CELL } from '../art/paths.js';
import { endOf } from '../run.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Clip } from '../../../core/stage/timeline.js' */
/** @import { Move } from '../types.js' */
/** @import { Picture } from './picture.js' */

/**
 * Ends on `cell`, and starts so many cells above its first point.
 * @typedef {{ cell: number, points: Point[], above: number }} Fall
 */

export const SWAP_MS = 220;

/**
 * Slides two pieces to each other's places, or back from there. They stay on their cells.
 * @param {Picture} picture
 * @param {Move} move
 * @param {boolean} [back]
 * @returns {Clip}
 */
export function exchange(picture, { from, to }, back = false) {
  return {
    ms: SWAP_MS,
    update(share) {
      const [a, b] = [picture.centreOf(from), picture.centreOf(to)];
      const way = back ? 1 - (prefersStillness() ? share : overshoot(share)) : easeInOut(share);
      const lift = Math.sin(share * Math.PI) * 0.18;
      Object.assign(picture.poseAt(from), { dx: (b.x - a.x) * way, dy: (b.y - a.y) * way, scale: 1 + lift });
      Object.assign(picture.poseAt(to), { dx: (a.x - b.x) * way, dy: (a.y - b.y) * way, scale: 1 - lift });
    },
  };
}

/**
 * @param {Picture} picture
 * @param {number[][]} fallen paths
 * @param {number[][]} spawned paths
 * @returns {Fall[]}
 */
export function fallsOf(picture, fallen, spawned) {
  /** @type {(path: number[], above: number) => Fall} */
  const along = (path, above) => ({ cell: endOf(path), points: path.map((cell) => picture.centreOf(cell)), above });
  const place = (/** @type {number} */ index) =>
    spawned.slice(0, index + 1).filter(([entry]) => entry === spawned[index][0]).length;
  return [...fallen.map((path) => along(path, 0)), ...spawned.map((path, index) => along(path, place(index)))];
}

/**
 * The opening board, column after column.
 * @param {Picture} picture
 * @returns {Fall[]}
 */
export function openingFalls(picture) {
  const { rows, cols, cells } = picture.run;
  return cells.flatMap(({ piece, chain }, cell) => {
    if (!piece || chain) return [];
    const row = Math.floor(cell / cols);
    const points = [picture.centreOf(cell % cols), picture.centreOf(cell)];
    return [{ cell, points, above: (rows - row) * 1.3 + (cell % cols) * 0.7 }];
  });
}

/**
 * All pieces gather speed together, and each stops where its path ends.
 * @param {Picture} picture
 * @param {Fall[]} falls
 * @param {number} [ms]
 * @returns {Clip}
 */
export function fall(picture, falls, ms) {
  const drops = falls.map(({ points, above }) => endPoint(points).y - points[0].y + above * CELL);
  const longest = Math.max(CELL, ...drops);
  const landed = new Set();
  return {
    ms: ms ?? Math.min(500, 190 + 95 * Math.sqrt(longest / CELL)),
    update(share) {
      const dropped = longest * (0.25 * share + 0.75 * share * share);
      for (const [index, { cell, points, above }] of falls.entries()) {
        if (landed.has(cell)) continue;
        const end = endPoint(points);
        const y = end.y - Math.max(0, drops[index] - dropped);
        const pose = picture.poseAt(cell);
        Object.assign(pose, {
          dx: xAt(points, y) - end.x,
          dy: y - end.y,
          alpha: above ? clamp01(1 + (y - points[0].y) / CELL) : 1,
        });
        if (dropped < drops[index]) continue;
        landed.add(cell);
        if (!prefersStillness())
          picture.timeline.play({ ms: 240, update: (age) => Object.assign(pose, { squash: wobble(age, 1) * 0.17 }) });
      }
    },
  };
}

/** @param {Point[]} points */
const endPoint = (points) => points[points.length - 1];

/**
 * @param {Point[]} points each lower than the one before
 * @param {number} y
 */
function xAt(points, y) {
  const next = points.findIndex((point) => point.y >= y);
  if (next <= 0) return points[0].x;
  const [a, b] = [points[next - 1], points[next]];
  return a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
}

/**
 * Pieces that already lie on their new cells come there by way of the middle.
 * @param {Picture} picture
 * @param {number[][]} paths
 * @returns {Clip}
 */
export function whirl(picture, paths) {
  return {
    ms: 700,
    update(share) {
      const { width, height } = picture.stage.size;
      const left = 1 - easeInOut(share);
      const pull = share < 1 && !prefersStillness() ? Math.sin(share * Math.PI) * 0.4 : 0;
      for (const [start, cell] of paths) {
        const [from, to] = [picture.centreOf(start), picture.centreOf(cell)];
        const [x, y] = [width / 2 - to.x, height / 2 - to.y];
        Object.assign(picture.poseAt(cell), {
          dx: (from.x - to.x) * left + (x + y) * pull,
          dy: (from.y - to.y) * left + (y - x) * pull,
          scale: 1 - pull * 0.7,
        });
      }
    },
  };
}

/**
 * @param {Picture} picture
 * @param {number} cell
 */
export function swell(picture, cell) {
  const pose = picture.poseAt(cell);
  const update = (/** @type {number} */ share) =>
    Object.assign(pose, { scale: prefersStillness() ? 1 : 1.6 - 0.6 * overshoot(share), glow: 1 - share });
  picture.timeline.play({ ms: 380, update });
}

/**
 * A piece that will not move says so.
 * @param {Picture} picture
 * @param {number} cell
 */
export function rattle(picture, cell) {
  const pose = picture.poseAt(cell);
  const update = (/** @type {number} */ share) =>
    Object.assign(pose, prefersStillness() ? { glow: 0.5 * (1 - share) } : { squash: wobble(share) * 0.2 });
  picture.timeline.play({ ms: 320, update });
}
