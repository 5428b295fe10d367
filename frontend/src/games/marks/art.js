// Lacquered crosses and noughts, about 130 logical pixels across, and wood. Each painter draws round the pen's origin.

import { clamp01 } from '../../core/stage/easing.js';
import { blend, shadow, steadyRandom } from '../../core/stage/shapes.js';
import { SIZE } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

/** @typedef {{ light: string, body: string, dark: string, side: string }} Lacquer */

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {number} drawn how much of the mark's strokes, from 0 to 1
 */
function markPath(pen, seat, drawn) {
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
 * @param {Lacquer} lacquer
 */
export function paintMark(pen, seat, drawn, { light, body, dark, side }) {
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
  shadow(pen, 'rgb(0 12 14 / 0.55)', 9, 5);
  layer(4, width, side);
  pen.restore();
  layer(1, width, side);
  layer(-3, width, blend(pen.createLinearGradient(0, -55, 0, 55), [body, dark]));
  layer(-5, width - 5, light);
  layer(-2.5, width - 4, blend(pen.createLinearGradient(0, -60, 0, 60), [light, body, body, dark]));
}

/**
 * The mark that a click would make.
 * @param {Pen} pen
 * @param {{ seat: number, pressed: boolean }} ghost
 * @param {Lacquer[]} lacquers by seat
 */
export function paintGhost(pen, { seat, pressed }, lacquers) {
  markPath(pen, seat, 1);
  Object.assign(pen, { lineWidth: 26, strokeStyle: lacquers[seat].light, globalAlpha: pressed ? 0.7 : 0.42 }).stroke();
}

/**
 * Strokes the path in black and white, which shows on any ground.
 * @param {Pen} pen
 * @param {number} width
 */
export function strokeFocus(pen, width) {
  Object.assign(pen, { lineWidth: 2 * width, strokeStyle: '#1d130e' }).stroke();
  Object.assign(pen, { lineWidth: width, strokeStyle: '#ffffff' }).stroke();
}

/**
 * Covers the stage from its top left corner.
 * @param {Pen} pen
 * @param {number} strength from 0 to 1
 */
export function paintGrain(pen, strength) {
  const random = steadyRandom(7);
  pen.save();
  pen.globalAlpha = strength;
  for (let y = 0; y < SIZE.height; y += 2 + random() * 6) {
    const sway = () => y + (random() - 0.5) * 16;
    pen.beginPath();
    pen.moveTo(0, y);
    pen.bezierCurveTo(200, sway(), 420, sway(), SIZE.width, sway());
    pen.lineWidth = 0.5 + random() * 1.6;
    pen.strokeStyle = random() < 0.7 ? `rgb(80 36 8 / ${0.05 + random() * 0.13})` : 'rgb(255 220 170 / 0.12)';
    pen.stroke();
  }
  pen.restore();
}
