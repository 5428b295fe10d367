// Wind, gusts and thick air, made visible.

import { blend, roundedRect, steadyRandom } from '../../../core/stage/shapes.js';
import { fill, inked, line, oval, posed } from './brush.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Gust, Level } from '../level.js' */
/** @import { Box } from './scenery.js' */

const CURL = new Path2D('M-50 0h70a9 9 0 1 0-9-9M-30 8h38');
const LEAF = new Path2D('M-7 0q7-8 14 0q-7 8-14 0z');
const CHEVRON = new Path2D('M-6-12l12 12l-12 12');

/**
 * @param {number} value
 * @param {number} span
 */
const wrap = (value, span) => ((value % span) + span) % span;

/**
 * @param {Pen} pen
 * @param {Gust} gust
 * @param {number} [seconds]
 */
export function paintGust(pen, { x, y, w, h, ax, ay }, seconds = 0) {
  pen.save();
  roundedRect(pen, x - w / 2, y - h / 2, w, h, Math.min(24, w / 2, h / 2));
  pen.fillStyle = 'rgba(255,255,255,0.16)';
  pen.fill();
  pen.clip();
  const random = steadyRandom(Math.round(w * 31 + h));
  const angle = (Math.atan2(ay, ax) * 180) / Math.PI;
  for (let index = 0; index < Math.min(60, 3 + (w * h) / 6000); index++) {
    const travel = seconds * (0.09 + random() * 0.07);
    const across = wrap(((index * 0.618) % 1) * w + ax * travel, w) / w;
    const down = wrap(random() * h + ay * travel, h) / h;
    pen.globalAlpha = Math.min(1, 8 * Math.min(across, 1 - across, down, 1 - down));
    posed(pen, { x: x + (across - 0.5) * w, y: y + (down - 0.5) * h, angle }, () => {
      if (index % 2) return line(pen, CURL, 2.5, '#ffffff');
      line(pen, CHEVRON, 7, 'rgba(50,80,140,0.35)');
      line(pen, CHEVRON, 4, '#ffffff');
    });
  }
  pen.restore();
}

/**
 * Banks of mist, as dense as the air's resistance.
 * @param {Pen} pen
 * @param {Level} level
 * @param {Box} view
 * @param {number} seconds
 */
function paintMist(pen, { air_resistance: percent, ground, width }, view, seconds) {
  if (!percent) return;
  const random = steadyRandom(31_337);
  const span = width + 1200;
  const tones = [1, 0.7, 0].map((share) => `rgba(255,255,255,${share * (0.25 + percent / 200)})`);
  const haze = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 170), tones);
  for (let index = 0; index < span / 110; index++) {
    const x = wrap(index * 110 + seconds * (4 + random() * 8), span) - 600;
    const y = ground - 30 - wrap(index * 0.618, 1) * 380;
    if (x < view.left - 170 || x > view.right + 170) continue;
    posed(pen, { x, y }, () => {
      pen.scale(1, 0.2);
      fill(pen, oval(0, 0, 170), haze);
    });
  }
}

/**
 * Mist, curls of air and leaves across the view, and a windsock that stands out as far as the wind is strong.
 * @param {Pen} pen
 * @param {Level} level
 * @param {Box} view
 * @param {number} [seconds]
 */
export function paintAir(pen, level, view, seconds = 0) {
  const { wind, ground, sling, width } = level;
  paintMist(pen, level, view, seconds);
  if (wind === 0) return;
  const way = Math.sign(wind);
  const random = steadyRandom(77_777);
  const span = width + 1200;
  for (let index = 0; index < span / 70; index++) {
    const x = wrap(random() * span + seconds * (wind + way * 90) * (0.7 + random() * 0.7), span) - 600;
    const y = ground - 40 - random() * 760 + Math.sin(seconds * 2 + index) * 10;
    if (x < view.left - 60 || x > view.right + 60) continue;
    posed(pen, { x, y, angle: index % 2 ? 0 : seconds * 200 + index * 40 }, () => {
      pen.scale(way, 1);
      if (index % 2) line(pen, CURL, 2.5, 'rgba(255,255,255,0.7)');
      else fill(pen, LEAF, '#e0a53a');
    });
  }
  const pole = { x: sling.x + 170, y: ground - 96 };
  line(pen, `M${pole.x} ${ground}V${pole.y - 10}`, 4, '#6b5a55');
  posed(pen, pole, () => {
    pen.scale(way, 1);
    pen.rotate(Math.max(0, 0.9 - Math.abs(wind) / 260));
    for (let ring = 0; ring < 4; ring++) {
      const half = 10 - ring * 1.5;
      inked(pen, `M0 ${-half}l14 1.5V${half - 1.5}L0 ${half}z`, ring % 2 ? '#ffffff' : '#f2542d', 1.5);
      pen.translate(13, 0);
      pen.rotate(Math.sin(seconds * 9 - ring) * 0.1);
    }
  });
}
