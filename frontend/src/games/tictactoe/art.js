// A walnut tray with felt wells, and lacquered pieces. Each painter draws round the pen's origin.

import { blend, roundedRect, shadow, steadyRandom } from '../../core/stage/shapes.js';
import { paintGrain } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { GOLD } from '../marks/picture.js';
import { layout, TRAY, WELL } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

export const LACQUERS = [
  { light: '#ffa283', body: '#f4623f', dark: '#d5432a', side: '#8f2616' },
  { light: '#ffffff', body: '#fbefd2', dark: '#e6cf9f', side: '#a98a55' },
];

/** @param {Pen} pen */
export function paintTray(pen) {
  pen.translate(-SIZE.width / 2, -SIZE.height / 2);
  const { x, y, side } = TRAY;
  pen.save();
  shadow(pen, 'rgb(30 12 0 / 0.4)', 13, 5);
  roundedRect(pen, x, y + 10, side, side, 46);
  pen.fillStyle = '#5a3016';
  pen.fill();
  pen.restore();

  roundedRect(pen, x, y, side, side, 46);
  pen.fillStyle = blend(pen.createLinearGradient(x, y, x + side * 0.4, y + side), ['#c98a4f', '#b0703a', '#96592b']);
  pen.fill();
  pen.save();
  pen.clip();
  paintGrain(pen, 1);
  roundedRect(pen, x, y, side, side, 46);
  pen.lineWidth = 7;
  pen.strokeStyle = blend(pen.createLinearGradient(0, y, 0, y + side), [
    'rgb(255 226 178 / 0.75)',
    'rgb(255 210 150 / 0.12)',
  ]);
  pen.stroke();
  pen.restore();

  for (let cell = 0; cell < 9; cell++) {
    pen.save();
    pen.translate(layout.centreOf(cell).x, layout.centreOf(cell).y);
    paintWell(pen, steadyRandom(cell + 1));
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {number} [inset]
 */
export function wellPath(pen, inset = 0) {
  roundedRect(pen, inset - WELL / 2, inset - WELL / 2, WELL - 2 * inset, WELL - 2 * inset, 26 - inset);
}

/**
 * @param {Pen} pen
 * @param {() => number} random
 */
function paintWell(pen, random) {
  wellPath(pen, -1.5);
  pen.fillStyle = blend(pen.createLinearGradient(0, -WELL / 2, 0, WELL / 2), ['#5d3114', '#7b4720', '#eab97f']);
  pen.fill();
  wellPath(pen, 1);
  pen.fillStyle = blend(pen.createRadialGradient(0, 12, 10, 0, 12, WELL * 0.75), ['#25806f', '#17604f']);
  pen.fill();
  pen.clip();
  for (let fibre = 0; fibre < 700; fibre++) {
    pen.fillStyle = fibre % 2 ? 'rgb(255 255 255 / 0.045)' : 'rgb(0 20 10 / 0.07)';
    pen.fillRect((random() - 0.5) * WELL, (random() - 0.5) * WELL, 1 + random() * 1.5, 1 + random());
  }
  // The stroke lies outside the clip, and only its shadow falls in.
  shadow(pen, 'rgb(0 18 12 / 0.75)', 14, 7);
  wellPath(pen, -12);
  pen.lineWidth = 24;
  pen.stroke();
}

const EMBLEMS = {
  win: { colour: GOLD, path: 'M0-48 9-28 31-26 14-11 19 10 0-1-19 10-14-11-31-26-9-28z' },
  block: { colour: '#bfe6ff', path: 'M0-48Q12-40 25-39C26-14 18 3 0 12-18 3-26-14-25-39Q-12-40 0-48z' },
};

/**
 * The coach's star on a cell that wins, or shield on one that must be blocked.
 * @param {Pen} pen
 * @param {'win' | 'block'} advice
 * @param {string} label
 */
export function paintAdvice(pen, advice, label) {
  const { colour, path } = EMBLEMS[advice];
  wellPath(pen, 1);
  Object.assign(pen, { fillStyle: 'rgb(0 30 22 / 0.35)' }).fill();
  shadow(pen, colour, 14);
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 5, lineJoin: 'round' });
  pen.fill(new Path2D(path));
  pen.stroke(new Path2D(path));
  shadow(pen, 'rgb(0 20 12 / 0.6)', 3, 1);
  Object.assign(pen, { font: `700 28px ${getComputedStyle(document.body).fontFamily}`, textAlign: 'center' });
  pen.fillText(label, 0, 49, WELL - 50);
}
