import { fill, inked, line, mix, oval, posed } from './brush.js';
import { SCENERIES } from './sceneries.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Background, Level } from '../level.js' */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ radius: number, paint: () => void }} Load */

const FAR_TIP = { x: 19, y: -6 };
const NEAR_TIP = { x: -17, y: -4 };
const KNOLL = 'M-420 600Q-330 0-170 0H14C62 0 84 30 104 84Q150 220 190 600z';
const KNOLL_SHADE = 'M-410 600L-290 120Q-150 40-60 56T96 66L104 84Q150 220 190 600z';
const TUFTS = 'M-70 24l-3-7m7 7l1-9m4 9l4-6M30 30l-3-7m7 7l1-9m4 9l4-6M-24 42l-2-6m6 6l2-7M-130 36l-2-6m6 6l2-7';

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
 * The sling where it stands in a level.
 * @param {Pen} pen
 * @param {Level} level
 * @param {Load} [load]
 */
export function paintSling(pen, level, load) {
  const { sling } = level;
  posed(pen, sling, () => paintFork(pen, footing(level, sling.x) - sling.y, undefined, load));
}

/**
 * The sling round its rest, with its load between the far and the near band.
 * @param {Pen} pen
 * @param {number} depth of the ground below the rest
 * @param {Point} [pouch]
 * @param {Load} [load]
 */
export function paintFork(pen, depth, pouch = { x: 0, y: 0 }, load) {
  const stretch = Math.hypot(pouch.x, pouch.y);
  const back = stretch > 4 ? Math.atan2(pouch.y, pouch.x) : Math.PI * 0.8;
  const reach = load?.radius ?? 0;
  const seat = { x: pouch.x + Math.cos(back) * reach, y: pouch.y + Math.sin(back) * reach + (load ? 0 : 6) };
  const band = (/** @type {Point} */ tip, /** @type {string} */ colour) => {
    const shape = `M${tip.x} ${tip.y}L${seat.x} ${seat.y}`;
    line(pen, shape, 8 - stretch / 45);
    line(pen, shape, 5 - stretch / 50, colour);
  };
  const foot = Math.max(48, depth) - 4;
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
}

/**
 * A hill in the foreground, round the sling's rest.
 * @param {Pen} pen
 * @param {Background} background
 * @param {number} depth of its top
 * @param {boolean} night
 */
export function paintKnoll(pen, background, depth, night) {
  const { knoll, night: sky } = SCENERIES[background];
  const [lit, turf, shade] = knoll.map((colour) => (night ? mix(colour, sky[0], 0.35) : colour));
  posed(pen, { x: 0, y: depth }, () => {
    fill(pen, KNOLL, lit);
    posed(pen, { x: -4, y: 7 }, () => fill(pen, KNOLL, turf));
    fill(pen, KNOLL_SHADE, shade);
    line(pen, KNOLL, 2);
    line(pen, TUFTS, 2, shade);
    fill(pen, oval(3, 2, 17, 4), shade);
  });
}
