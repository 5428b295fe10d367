// The strokes that all of the game's pictures are made of. A shape is SVG path text, or a Path2D.

/** @import { Pen } from '../../../core/stage/stage.js' */

export const INK = '#33211c';

const MOST_PARSED = 600;

/** @type {Map<string, Path2D>} most shapes come again in the next frame */
const parsed = new Map();

/** @param {string | Path2D} shape */
function pathOf(shape) {
  if (typeof shape !== 'string') return shape;
  if (parsed.size > MOST_PARSED) parsed.clear();
  const path = parsed.get(shape) ?? new Path2D(shape);
  parsed.set(shape, path);
  return path;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} rx
 * @param {number} [ry]
 */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;

/**
 * @param {Pen} pen
 * @param {string | Path2D} shape
 * @param {string | CanvasGradient} colour
 */
export function fill(pen, shape, colour) {
  pen.fillStyle = colour;
  pen.fill(pathOf(shape));
}

/**
 * @param {Pen} pen
 * @param {string | Path2D} shape
 * @param {number} width
 * @param {string} [colour]
 */
export function line(pen, shape, width, colour = INK) {
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(pathOf(shape));
}

/**
 * A flat colour with an outline.
 * @param {Pen} pen
 * @param {string | Path2D} shape
 * @param {string} colour
 * @param {number} [width]
 */
export function inked(pen, shape, colour, width = 2) {
  fill(pen, shape, colour);
  line(pen, shape, width);
}

/**
 * @param {Pen} pen
 * @param {string | Path2D} shape
 * @param {() => void} paint
 */
export function within(pen, shape, paint) {
  pen.save();
  pen.clip(pathOf(shape));
  paint();
  pen.restore();
}

/**
 * Paints with the origin moved and turned.
 * @param {Pen} pen
 * @param {{ x: number, y: number, angle?: number }} pose with its angle in degrees
 * @param {() => void} paint
 */
export function posed(pen, { x, y, angle = 0 }, paint) {
  pen.save();
  pen.translate(x, y);
  if (angle) pen.rotate((angle * Math.PI) / 180);
  paint();
  pen.restore();
}

/**
 * @param {string} from as `#rrggbb`
 * @param {string} to
 * @param {number} share
 */
export function mix(from, to, share) {
  const channel = (/** @type {string} */ hex, /** @type {number} */ at) => Number.parseInt(hex.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share))})`;
}
