// Where a level goes on a screen of any shape. It knows no canvas.

import { radians } from '../level.js';
import { clamp } from '../view/camera.js';
import { PaneCamera } from '../view/pane.js';

/** @import { Box } from '../art/scenery.js' */
/** @import { Block, Level, Pig } from '../level.js' */
/** @import { Look } from '../view/camera.js' */
/** @import { Margins, Pane } from '../view/pane.js' */
/** @import { World } from './world.js' */

/** @typedef {{ top: number, right: number, bottom: number, left: number }} Insets the edges that a notch may cover */

/**
 * The sling is no obstacle, so it is drawn as large as the hand needs, however far off the target is.
 * @typedef {object} Rig
 * @property {number} size of the sling and its birds, as a multiple of their own
 * @property {number} reach level pixels that the pouch moves for one of the pull
 * @property {number} room behind the sling, in its own pixels
 * @property {number} farScale the least CSS pixels for one of a flying bird's own
 */

/**
 * @typedef {object} Layout
 * @property {Pane} range holds the sling and the target together
 * @property {Pane | null} closeUp above it on an upright screen, with the target alone
 * @property {Look} home the look at the range while aiming
 * @property {Rig} rig
 * @property {number} closest the scale at which the camera watches a hit
 * @property {Margins} margins
 */

/** @type {Rig} */
export const TRUE_TO_LIFE = { size: 1, reach: 1, room: 210, farScale: 0 };
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const FULL_PULL = 150;
/** In CSS pixels. */
const [EDGE, SCORE_HEIGHT] = [14, 56];
/** A plain bird that is far off is still 20 px wide below a close-up, and else 28 px. */
const FAR_SCALES = { split: 0.62, whole: 0.88 };
/** In level pixels: blocks this near a pig are its shelter. */
const SHELTER = 110;

/**
 * @param {{ x: number, y: number }} centre
 * @param {number} across
 * @param {number} [up]
 * @returns {Box}
 */
export const around = ({ x, y }, across, up = across) => ({
  left: x - across,
  right: x + across,
  top: y - up,
  bottom: y + up,
});

/**
 * @param {Box[]} boxes at least one
 * @returns {Box}
 */
export const joined = (boxes) =>
  boxes.reduce((one, other) => ({
    left: Math.min(one.left, other.left),
    right: Math.max(one.right, other.right),
    top: Math.min(one.top, other.top),
    bottom: Math.max(one.bottom, other.bottom),
  }));

/** @param {Block | Pig} piece */
function boxOf(piece) {
  // Ears and helmets stand above a pig's body.
  if ('r' in piece) return around(piece, piece.r * 1.2, piece.r * 1.6);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of(radians(piece.angle ?? 0))));
  return around(piece, (piece.w * cos + piece.h * sin) / 2, (piece.w * sin + piece.h * cos) / 2);
}

/** @param {Level} level */
const looseIn = ({ pigs, blocks }) => [...pigs, ...blocks.filter(({ type }) => type !== 'rock')];

/**
 * All that can be knocked over, as it was built.
 * @param {Level} level
 */
export const fortOf = (level) => joined(looseIn(level).map(boxOf));

/**
 * The pigs that are left, with their shelters.
 * @param {World} world
 */
export function targetOf(world) {
  const { pigs, level } = world;
  const boxes = [...world.pieces.values()].flatMap(({ id, x, y, angle }) => {
    const design = world.pigOf(id) ?? world.blockOf(id);
    const isWanted = pigs.length === 0 || pigs.some((pig) => Math.abs(pig.x - x) <= SHELTER);
    const isRock = world.blockOf(id)?.type === 'rock';
    return design && isWanted && !isRock ? [boxOf({ ...design, x, y, angle })] : [];
  });
  return boxes.length > 0 ? joined(boxes) : fortOf(level);
}

/**
 * @param {{ width: number, height: number }} size of the canvas
 * @param {Level} level
 * @param {Box} target
 * @param {Insets} [insets]
 * @returns {Layout}
 */
export function layoutOf(size, level, target, insets = NO_INSETS) {
  const { width, height } = size;
  const { sling, ground } = level;
  const camera = Object.assign(new PaneCamera(), { size, level });
  const isSplit = camera.isUpright;
  const unit = clamp(isSplit ? width / 390 : Math.min(height / 390, width / 760), 0.8, 1.6);
  const pullScale = unit * (isSplit ? 0.6 : 0.8);
  const fullPull = FULL_PULL * pullScale;
  const closest = unit * 1.6;
  const edge = isSplit ? EDGE : 2 * EDGE;
  const margins = { left: edge + insets.left, right: edge + insets.right };
  // A full pull keeps the whole bird on the screen.
  const behind = fullPull + unit * (isSplit ? 20 : 26);
  const aimed = {
    left: target.right > sling.x ? Math.max(behind, insets.left + fullPull * 0.8) : margins.left,
    right: target.left < sling.x ? Math.max(behind, insets.right + fullPull * 0.8) : margins.right,
  };
  const both = joined([target, around(sling, 0, 50)]);

  const seam = isSplit ? Math.round(height * 0.55) : 0;
  const ceiling = insets.top + SCORE_HEIGHT;
  const leastEarth = height * (isSplit ? 0.14 : 0.12) + insets.bottom;
  camera.pane = { top: seam, bottom: height, ceiling: isSplit ? seam + 30 : ceiling, baseline: height - leastEarth };
  // A full pull straight down must stay on the screen.
  const slingHeight = (ground - sling.y) * camera.holding(both, aimed, closest).scale;
  camera.pane.baseline = height - Math.max(leastEarth, fullPull + EDGE - slingHeight);

  const home = camera.holding(both, aimed, closest);
  const slingScale = Math.max(home.scale, unit * (isSplit ? 1.1 : 1.2));
  const rig = {
    size: slingScale / home.scale,
    reach: pullScale / home.scale,
    room: aimed.left / slingScale,
    farScale: isSplit ? FAR_SCALES.split : FAR_SCALES.whole,
  };
  const closeUp = isSplit ? { top: 0, bottom: seam, ceiling: ceiling + EDGE, baseline: seam - 44 * unit } : null;
  return { range: camera.pane, closeUp, home, rig, closest, margins };
}
