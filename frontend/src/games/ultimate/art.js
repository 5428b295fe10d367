// A midnight-blue lacquer tray with brass inlay, whose panels light up. Each painter draws round the pen's origin.

import { blend, roundedRect, shadow, steadyRandom } from '../../core/stage/shapes.js';
import { SIZE } from '../marks/layout.js';
import { NINE } from '../marks/threes.js';
import { CELL, CENTRE, centreOfBoard, layout, PANEL, TRAY_SIDE } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

export const LACQUERS = [
  { light: '#ffc2b0', body: '#ff7d66', dark: '#e5524a', side: '#8f2430' },
  { light: '#e2fffb', body: '#6fe6d8', dark: '#35bdb9', side: '#166d7a' },
];

/** The faces of closed boards: X's, O's and nobody's. */
const PLAQUES = [
  ['#8c2f4c', '#5a1c3c'],
  ['#17697f', '#10415f'],
  ['#4a4f6b', '#33374f'],
];

const BRASS = ['#ffe9ad', '#d9a648', '#9c6b25', '#e9c272'];

/**
 * @param {Pen} pen
 * @param {number} side
 * @param {number} radius
 */
export const squarePath = (pen, side, radius) => roundedRect(pen, -side / 2, -side / 2, side, side, radius);

/**
 * @param {Pen} pen
 * @param {number} side
 * @param {string[]} colours
 */
const downwards = (pen, side, colours) => blend(pen.createLinearGradient(0, -side / 2, 0, side / 2), colours);

/** @param {Pen} pen */
export function paintTray(pen) {
  pen.translate(CENTRE.x - SIZE.width / 2, CENTRE.y - SIZE.height / 2);
  pen.save();
  pen.translate(0, 7);
  shadow(pen, 'rgb(10 8 30 / 0.45)', 6, 2);
  squarePath(pen, TRAY_SIDE, 32);
  Object.assign(pen, { fillStyle: '#5c3d14' }).fill();
  pen.restore();
  squarePath(pen, TRAY_SIDE, 32);
  Object.assign(pen, { fillStyle: blend(pen.createLinearGradient(-200, -310, 200, 310), BRASS) }).fill();
  squarePath(pen, TRAY_SIDE - 9, 28);
  Object.assign(pen, { fillStyle: downwards(pen, TRAY_SIDE, ['#171a45', '#0d0f2e']) }).fill();

  const gap = (centreOfBoard(5).x - CENTRE.x) / 2;
  const reach = TRAY_SIDE / 2 - 4;
  pen.beginPath();
  for (const offset of [-gap, gap]) {
    pen.moveTo(offset, -reach);
    pen.lineTo(offset, reach);
    pen.moveTo(-reach, offset);
    pen.lineTo(reach, offset);
  }
  Object.assign(pen, { lineWidth: 1.5, strokeStyle: 'rgb(217 166 72 / 0.7)' }).stroke();
  for (const x of [-gap, gap]) for (const y of [-gap, gap]) paintStar(pen, x, y);
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
function paintStar(pen, x, y) {
  const reach = 17;
  pen.beginPath();
  pen.moveTo(x, y - reach);
  pen.quadraticCurveTo(x, y, x + reach, y);
  pen.quadraticCurveTo(x, y, x, y + reach);
  pen.quadraticCurveTo(x, y, x - reach, y);
  pen.quadraticCurveTo(x, y, x, y - reach);
  Object.assign(pen, { fillStyle: BRASS[0] }).fill();
}

/**
 * @param {Pen} pen
 * @param {boolean} lit
 */
export function paintPanel(pen, lit) {
  squarePath(pen, PANEL, 17);
  Object.assign(pen, { fillStyle: lit ? '#232a7d' : '#141740' }).fill();
  for (const spot of NINE) {
    pen.save();
    pen.translate(((spot % 3) - 1) * layout.pitch, (Math.floor(spot / 3) - 1) * layout.pitch);
    squarePath(pen, CELL, 11);
    pen.fillStyle = downwards(pen, CELL, lit ? ['#4c5bd0', '#3a46b0'] : ['#282d68', '#202456']);
    pen.fill();
    squarePath(pen, CELL - 1.5, 10.5);
    pen.strokeStyle = downwards(pen, CELL, [`rgb(200 210 255 / ${lit ? 0.5 : 0.16})`, 'rgb(200 210 255 / 0)']);
    Object.assign(pen, { lineWidth: 1.5 }).stroke();
    pen.restore();
  }
}

/**
 * The rim of a board that may be played in.
 * @param {Pen} pen
 * @param {number} seat
 */
export function paintRim(pen, seat) {
  squarePath(pen, PANEL, 17);
  shadow(pen, LACQUERS[seat].body, 9);
  Object.assign(pen, { lineWidth: 4, strokeStyle: LACQUERS[seat].body }).stroke();
  Object.assign(pen, { lineWidth: 1.2, strokeStyle: LACQUERS[seat].light }).stroke();
}

/**
 * What covers a closed board.
 * @param {Pen} pen
 * @param {number} owner a seat, or 2 for nobody
 */
export function paintPlaque(pen, owner) {
  squarePath(pen, PANEL, 17);
  Object.assign(pen, { fillStyle: downwards(pen, PANEL, PLAQUES[owner]), globalAlpha: 0.93 }).fill();
  const random = steadyRandom(owner + 3);
  for (let speck = 0; speck < 46; speck++) {
    pen.beginPath();
    pen.arc((random() - 0.5) * (PANEL - 24), (random() - 0.5) * (PANEL - 24), 0.4 + random(), 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: BRASS[0], globalAlpha: 0.15 + random() * 0.4 }).fill();
  }
  squarePath(pen, PANEL - 12, 12);
  Object.assign(pen, { lineWidth: 1.2, strokeStyle: BRASS[3], globalAlpha: 0.55 }).stroke();
  if (owner < 2) return;
  for (const y of [-24, 8]) {
    roundedRect(pen, -42, y, 84, 16, 8);
    Object.assign(pen, { fillStyle: '#a9aecb', globalAlpha: 1 }).fill();
  }
}

/**
 * A bowed arrow, which keeps clear of both its ends.
 * @param {Pen} pen
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 * @param {string} colour
 */
export function paintArrow(pen, from, to, colour) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - 14;
  const start = 30;
  const bow = length * 0.14;
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.beginPath();
  pen.moveTo(start, -6);
  pen.quadraticCurveTo((start + length) / 2, -bow - 6, length, 0);
  pen.translate(length, 0);
  pen.rotate(Math.atan2(bow + 6, (length - start) / 2));
  pen.moveTo(-14, -11);
  pen.lineTo(0, 0);
  pen.lineTo(-14, 11);
  Object.assign(pen, {
    lineCap: 'round',
    lineJoin: 'round',
    lineWidth: 9,
    strokeStyle: 'rgb(10 12 40 / 0.6)',
  }).stroke();
  Object.assign(pen, { lineWidth: 4.5, strokeStyle: colour }).stroke();
  pen.restore();
}
