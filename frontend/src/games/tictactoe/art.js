// A walnut tray with felt wells, and lacquered pieces. Each painter draws round the pen's origin.

import { clamp01 } from '../../stage/easing.js';
import { blend, roundedRect, shadow, steadyRandom } from '../../stage/shapes.js';
import { centreOf, SIZE, TRAY, WELL } from './layout.js';

/** @import { Pen } from '../../stage/stage.js' */

export const PIECE_COLOURS = [
  { light: '#ffa283', body: '#f4623f', dark: '#d5432a', side: '#8f2616' },
  { light: '#ffffff', body: '#fbefd2', dark: '#e6cf9f', side: '#a98a55' },
];

export const GOLD = '#ffd166';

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
  paintGrain(pen);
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
    pen.translate(centreOf(cell).x, centreOf(cell).y);
    paintWell(pen, steadyRandom(cell + 1));
    pen.restore();
  }
}

/** @param {Pen} pen */
function paintGrain(pen) {
  const random = steadyRandom(7);
  for (let y = 0; y < SIZE.height; y += 2 + random() * 6) {
    const sway = () => y + (random() - 0.5) * 16;
    pen.beginPath();
    pen.moveTo(0, y);
    pen.bezierCurveTo(200, sway(), 420, sway(), SIZE.width, sway());
    pen.lineWidth = 0.5 + random() * 1.6;
    pen.strokeStyle = random() < 0.7 ? `rgb(80 36 8 / ${0.05 + random() * 0.13})` : 'rgb(255 220 170 / 0.12)';
    pen.stroke();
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

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {number} drawn how much of the mark's strokes, from 0 to 1
 */
export function markPath(pen, seat, drawn) {
  pen.lineCap = 'round';
  pen.beginPath();
  if (seat === 1) {
    pen.arc(0, 0, 44, -Math.PI / 2, -Math.PI / 2 + 2 * Math.PI * drawn);
    return;
  }
  const reach = 39;
  for (const [stroke, direction] of [1, -1].entries()) {
    const length = clamp01(drawn * 2 - stroke) * 2 * reach;
    if (length === 0 && stroke > 0) continue;
    pen.moveTo(-reach * direction, -reach);
    pen.lineTo((length - reach) * direction, length - reach);
  }
}

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {number} drawn
 */
export function paintPiece(pen, seat, drawn) {
  const { light, body, dark, side } = PIECE_COLOURS[seat];
  const width = seat === 0 ? 30 : 27;
  /** @type {(drop: number, lineWidth: number, style: string | CanvasGradient) => void} */
  const layer = (drop, lineWidth, style) => {
    pen.save();
    pen.translate(0, drop);
    markPath(pen, seat, drawn);
    Object.assign(pen, { lineWidth, strokeStyle: style }).stroke();
    pen.restore();
  };
  pen.save();
  shadow(pen, 'rgb(0 20 12 / 0.55)', 9, 5);
  layer(4, width, side);
  pen.restore();
  layer(1, width, side);
  layer(-3, width, blend(pen.createLinearGradient(0, -55, 0, 55), [body, dark]));
  layer(-5, width - 5, light);
  layer(-2.5, width - 4, blend(pen.createLinearGradient(0, -60, 0, 60), [light, body, body, dark]));
}
