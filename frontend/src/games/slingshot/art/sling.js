import { inked, line, posed } from './brush.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Level } from '../level.js' */

/** @typedef {{ x: number, y: number }} Point */

const FAR_TIP = { x: 19, y: -6 };
const NEAR_TIP = { x: -17, y: -4 };

/**
 * The y of what is below a point: the top of a level rock, or else the ground.
 * @param {Level} level
 * @param {number} x
 */
export function footing({ blocks, ground, sling }, x) {
  const tops = blocks
    .filter((block) => block.type === 'rock' && !block.angle && Math.abs(block.x - x) <= block.w / 2)
    .map(({ shape = 'box', x: centre, y, w, h }) => {
      const along = (x - centre) / w;
      const sunk = { box: 0, round: 0, roof: Math.abs(along) * 2, 'ramp-up': 0.5 - along, 'ramp-down': 0.5 + along };
      return y - h / 2 + sunk[shape] * h;
    });
  return Math.min(ground, ...tops.filter((top) => top > sling.y));
}

/**
 * @param {Pen} pen
 * @param {string} shape
 * @param {number} width
 * @param {string} colour
 */
function branch(pen, shape, width, colour) {
  line(pen, shape, width + 4.5);
  line(pen, shape, width, colour);
}

/**
 * Paints the sling with its load between the far and the near band.
 * @param {Pen} pen
 * @param {Level} level
 * @param {Point} [pouch] from the sling's rest
 * @param {{ radius: number, paint: () => void }} [load]
 */
export function paintSling(pen, level, pouch = { x: 0, y: 0 }, load) {
  const { sling } = level;
  const stretch = Math.hypot(pouch.x, pouch.y);
  const back = stretch > 4 ? Math.atan2(pouch.y, pouch.x) : Math.PI * 0.8;
  const reach = load?.radius ?? 0;
  const seat = { x: pouch.x + Math.cos(back) * reach, y: pouch.y + Math.sin(back) * reach + (load ? 0 : 6) };
  const band = (/** @type {Point} */ tip, /** @type {string} */ colour) => {
    const shape = `M${tip.x} ${tip.y}L${seat.x} ${seat.y}`;
    line(pen, shape, 8 - stretch / 45);
    line(pen, shape, 5 - stretch / 50, colour);
  };
  const foot = Math.max(48, footing(level, sling.x) - sling.y) - 4;
  posed(pen, sling, () => {
    branch(pen, 'M1 46q20-14 18-58', 9, '#9a5c2b');
    band(FAR_TIP, '#a12f2a');
    if (load) posed(pen, pouch, load.paint);
    band(NEAR_TIP, '#d6453a');
    posed(pen, { ...seat, angle: (back * 180) / Math.PI }, () =>
      inked(pen, 'M-7-10q9 0 9 10t-9 10q3-10 0-20z', '#6b3f22', 1.8),
    );
    line(pen, `M0 ${foot}V44`, 17.5);
    branch(pen, 'M0 46q-19-14-17-56', 9.5, '#bd7a3a');
    line(pen, `M0 ${foot}V44`, 13, '#bd7a3a');
    line(pen, `M-3 ${foot - 4}V62M-10 30q-8-12-9-26`, 2, '#e3a864');
    branch(pen, 'M-6 50l12-2M-6 56l12-2', 2.5, '#ecd9a8');
    branch(pen, 'M-22-4h10', 3, '#d6453a');
  });
}
