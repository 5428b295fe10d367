// A slab of night sky with nine panes of glass, and marks that glow. Each painter draws round the pen's origin.

import { blend, roundedRect, shadow, steadyRandom } from '../../core/stage/shapes.js';
import { paintMark } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { layout, PANE, SLAB } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

export const LACQUERS = [
  { light: '#ffd0e4', body: '#ff6fa8', dark: '#e04488', side: '#8c2458' },
  { light: '#e0fff7', body: '#6fe8d0', dark: '#35bfae', side: '#1a7372' },
];

/**
 * @param {Pen} pen
 * @param {number} [inset]
 */
export function panePath(pen, inset = 0) {
  roundedRect(pen, inset - PANE / 2, inset - PANE / 2, PANE - 2 * inset, PANE - 2 * inset, 30 - inset);
}

/** @param {Pen} pen */
export function paintSlab(pen) {
  pen.translate(-SIZE.width / 2, -SIZE.height / 2);
  const { x, y, side } = SLAB;
  pen.save();
  shadow(pen, 'rgb(12 6 40 / 0.45)', 13, 5);
  roundedRect(pen, x, y + 10, side, side, 48);
  Object.assign(pen, { fillStyle: '#140f38' }).fill();
  pen.restore();
  roundedRect(pen, x, y, side, side, 48);
  pen.fillStyle = blend(pen.createLinearGradient(x, y, x + side * 0.3, y + side), ['#221a5c', '#352678', '#59348c']);
  pen.fill();
  Object.assign(pen, { lineWidth: 3, strokeStyle: 'rgb(200 180 255 / 0.4)' }).stroke();
  const random = steadyRandom(3);
  for (let star = 0; star < 150; star++) {
    pen.beginPath();
    pen.arc(x + 18 + random() * (side - 36), y + 18 + random() * (side - 36), 0.6 + random() ** 3 * 2, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `rgb(255 246 220 / ${0.2 + random() * 0.6})` }).fill();
  }
  for (let cell = 0; cell < 9; cell++) {
    pen.save();
    pen.translate(layout.centreOf(cell).x, layout.centreOf(cell).y);
    panePath(pen);
    pen.fillStyle = blend(pen.createLinearGradient(0, -PANE / 2, 0, PANE / 2), [
      'rgb(10 6 40 / 0.55)',
      'rgb(10 6 40 / 0.25)',
    ]);
    pen.fill();
    Object.assign(pen, { lineWidth: 2.5, strokeStyle: 'rgb(200 180 255 / 0.35)' }).stroke();
    pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {number} drawn
 */
export function paintGlowingMark(pen, seat, drawn) {
  const { body } = LACQUERS[seat];
  pen.fillStyle = blend(pen.createRadialGradient(0, 0, 10, 0, 0, PANE / 2), [`${body}55`, `${body}00`]);
  pen.fillRect(-PANE / 2, -PANE / 2, PANE, PANE);
  paintMark(pen, seat, drawn, LACQUERS[seat]);
}
