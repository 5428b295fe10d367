import { blend, steadyRandom } from '../../../core/stage/shapes.js';
import { fill, line, mix, oval } from './brush.js';
import { SCENERIES, TILE } from './sceneries.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Level } from '../level.js' */
/** @import { Strip } from './sceneries.js' */

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box the part of a level that is in view */
/** @typedef {Pick<Level, 'background' | 'ground' | 'wind'>} Setting */

const CLOUD = new Path2D('M-70 20a20 20 0 0 1 0-40a30 30 0 0 1 44-18a38 38 0 0 1 70 12a24 24 0 0 1 28 46z');
const CLOUD_SHADE = new Path2D('M-70 20q-14 0-18-12q40 8 70 0q50 10 102 0q-4 10-12 12z');
/** From its middle, in level pixels. */
const CLOUD_REACH = 110;
const random = steadyRandom(20_240);
const CLOUDS = Array.from({ length: 11 }, (_, index) => ({
  x: index * 640 + random() * 200,
  height: 290 + index * index * 4 + random() * 90,
  size: 0.5 + random() * 0.6,
}));
const STARS = new Path2D(
  Array.from({ length: 90 }, () => oval(random() * TILE, -200 - random() * 1300, 0.8 + random() * 1.4)).join(''),
);

/**
 * @param {Pen} pen
 * @param {Box} view
 * @param {number} depth
 * @param {number} ground
 * @param {() => void} paint one tile
 */
function repeat(pen, view, depth, ground, paint) {
  const shift = ((view.left + view.right) / 2) * (1 - depth);
  const overhang = depth < 1 ? 300 : 30;
  const first = Math.floor((view.left - shift - overhang) / TILE) * TILE + shift;
  for (let x = first; x < view.right + overhang; x += TILE) {
    pen.translate(x, ground);
    paint();
    pen.translate(-x, -ground);
  }
}

/**
 * @param {Pen} pen
 * @param {Box} view
 * @param {Strip} strip
 * @param {number} ground
 * @param {(colour: string) => string} tint
 */
function paintStrip(pen, view, { depth, shapes }, ground, tint) {
  for (const [path, colour] of shapes) repeat(pen, view, depth, ground, () => fill(pen, path, tint(colour)));
}

/**
 * Scales what is painted about the middle of the ground in view.
 * @param {Pen} pen
 * @param {Box} view
 * @param {number} ground
 * @param {number} size
 * @param {(view: Box) => void} paint gets what is then in view
 */
function enlarged(pen, { left, right, top, bottom }, ground, size, paint) {
  const [middle, half] = [(left + right) / 2, (right - left) / 2 / size];
  pen.save();
  pen.transform(size, 0, 0, size, middle * (1 - size), ground * (1 - size));
  paint({ left: middle - half, right: middle + half, top: ground + (top - ground) / size, bottom });
  pen.restore();
}

/**
 * Sky, sun or moon, clouds, hills and plants.
 * @param {Pen} pen
 * @param {Setting} setting
 * @param {Box} view
 * @param {number} [seconds] for which the clouds have drifted
 * @param {boolean} [night]
 * @param {{ size?: number, hasSun?: boolean }} [far] the size of the farthest things, which need not follow the level's
 */
export function paintBackdrop(pen, setting, view, seconds = 0, night = false, { size = 1, hasSun = true } = {}) {
  const { background, ground } = setting;
  const scenery = SCENERIES[background];
  const tint = (/** @type {string} */ colour) => (night ? mix(colour, scenery.night[0], 0.62) : colour);
  enlarged(pen, view, ground, size, (seen) => {
    paintSky(pen, setting, seen, night);
    if (hasSun) paintSun(pen, setting, seen, night);
    paintClouds(pen, setting, seen, seconds, night);
  });
  for (const far of scenery.far)
    enlarged(pen, view, ground, size ** (1.2 - far.depth), (seen) => paintStrip(pen, seen, far, ground, tint));
  paintStrip(pen, view, scenery.plants, ground, tint);
}

/**
 * @param {Pen} pen
 * @param {Setting} setting
 * @param {Box} view
 * @param {boolean} night
 */
function paintSky(pen, { background, ground }, view, night) {
  const scenery = SCENERIES[background];
  const { left, right, top } = view;
  const sky = pen.createLinearGradient(0, Math.min(top, ground - 500), 0, ground - 60);
  pen.fillStyle = blend(sky, night ? scenery.night : scenery.sky);
  pen.fillRect(left, top, right - left, ground + 2 - top);
  if (night) repeat(pen, view, 0.05, ground, () => fill(pen, STARS, '#e9e6ff'));
}

/**
 * @param {Pen} pen
 * @param {Setting} setting
 * @param {Box} view
 * @param {boolean} night which makes it the moon
 */
function paintSun(pen, { background, ground }, { left, right, top }, night) {
  const [sunX, sunY] = [left + (right - left) * 0.36, ground - Math.max(330, (ground - top) * 0.62)];
  for (const radius of [92, 66]) fill(pen, oval(sunX, sunY, radius), `rgba(255,250,220,${night ? 0.05 : 0.16})`);
  fill(pen, oval(sunX, sunY, 44), night ? '#f4f0dc' : SCENERIES[background].sun);
  if (night)
    fill(pen, oval(sunX - 14, sunY - 10, 9) + oval(sunX + 16, sunY + 8, 6) + oval(sunX - 4, sunY + 22, 5), '#dcd7c0');
}

/**
 * @param {Pen} pen
 * @param {Setting} setting
 * @param {Box} view
 * @param {number} seconds
 * @param {boolean} night
 */
function paintClouds(pen, { background, ground, wind }, { left, right, top }, seconds, night) {
  const span = Math.max(1900, right - left + 300);
  const shade = mix('#ffffff', SCENERIES[background].sky[1], 0.45);
  for (const { x, height, size } of CLOUDS) {
    const along = x + seconds * size * (9 + wind / 4) - ((left + right) / 2) * 0.25;
    const middle = (left + right - span) / 2 + (((along % span) + span) % span);
    if (middle < left - CLOUD_REACH || middle > right + CLOUD_REACH || ground - height < top - CLOUD_REACH) continue;
    pen.save();
    pen.translate(middle, ground - height);
    pen.scale(size, size);
    pen.globalAlpha = night ? 0.16 : 0.55 + size * 0.35;
    fill(pen, CLOUD, '#ffffff');
    fill(pen, CLOUD_SHADE, shade);
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {Setting} setting
 * @param {Box} view
 * @param {boolean} [night]
 */
export function paintGround(pen, { background, ground }, view, night = false) {
  const scenery = SCENERIES[background];
  const tint = (/** @type {string} */ colour) => (night ? mix(colour, scenery.night[0], 0.35) : colour);
  pen.fillStyle = tint(scenery.soil);
  pen.fillRect(view.left, ground, view.right - view.left, view.bottom - ground);
  paintStrip(pen, view, scenery.floor, ground, tint);
  line(pen, `M${view.left} ${ground}H${view.right}`, 1.5, 'rgba(40,30,40,0.45)');
}
