// A block of pale wood ruled in ink, with stones of slate and shell. Each painter draws round the pen's origin.

import { blend, roundedRect, shadow, steadyRandom } from '../../core/stage/shapes.js';
import { paintGrain } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { BOARD_SIDE, CENTRE, coordinatesOf, layout, SIDE, STONE_RADIUS } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

export const VERMILION = '#d8381e';

const INK = '#4a2d12';
const STAR_POINTS = [48, 56, 112, 168, 176];

/**
 * Begins a path.
 * @param {Pen} pen
 * @param {number} radius
 */
export function circlePath(pen, radius, x = 0, y = 0) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Pen} pen
 * @param {boolean} labelled whether the board is large enough for coordinates to be read
 */
export function paintBoard(pen, labelled) {
  pen.translate(-SIZE.width / 2, -SIZE.height / 2);
  const [x, y] = [CENTRE.x - BOARD_SIDE / 2, CENTRE.y - BOARD_SIDE / 2];
  pen.save();
  shadow(pen, 'rgb(40 18 0 / 0.45)', 5, 2);
  roundedRect(pen, x, y + 9, BOARD_SIDE, BOARD_SIDE, 16);
  Object.assign(pen, { fillStyle: '#a06a2c' }).fill();
  pen.restore();

  pen.save();
  roundedRect(pen, x, y, BOARD_SIDE, BOARD_SIDE, 16);
  pen.fillStyle = blend(pen.createRadialGradient(250, 200, 40, 320, 320, 500), ['#f2cf8b', '#e8bc6e', '#d6a051']);
  pen.fill();
  pen.clip();
  pen.save();
  // The grain of such a board runs from player to player.
  pen.transform(0, 1, 1, 0, 0, 0);
  paintGrain(pen, 0.6);
  pen.restore();
  roundedRect(pen, x, y, BOARD_SIDE, BOARD_SIDE, 16);
  pen.strokeStyle = blend(pen.createLinearGradient(0, y, 0, y + BOARD_SIDE), ['#fff0c8', 'rgb(255 226 160 / 0.35)']);
  Object.assign(pen, { lineWidth: 4 }).stroke();
  pen.restore();
  paintRuling(pen);
  if (labelled) paintCoordinates(pen);
}

/** @param {Pen} pen */
function paintRuling(pen) {
  const first = layout.centreOf(0);
  const length = layout.pitch * (SIDE - 1);
  Object.assign(pen, { strokeStyle: INK, fillStyle: INK, lineWidth: 1.15, globalAlpha: 0.8 });
  pen.beginPath();
  for (let line = 1; line < SIDE - 1; line++) {
    const { x, y } = layout.centreOf(line * (SIDE + 1));
    pen.moveTo(x, first.y);
    pen.lineTo(x, first.y + length);
    pen.moveTo(first.x, y);
    pen.lineTo(first.x + length, y);
  }
  pen.stroke();
  Object.assign(pen, { lineWidth: 2.4, globalAlpha: 1 }).strokeRect(first.x, first.y, length, length);
  for (const { x, y } of STAR_POINTS.map(layout.centreOf)) {
    circlePath(pen, 4.2, x, y);
    pen.fill();
  }
}

/** @param {Pen} pen */
function paintCoordinates(pen) {
  Object.assign(pen, {
    font: '600 10.5px Georgia, serif',
    textAlign: 'center',
    textBaseline: 'middle',
    globalAlpha: 0.85,
  });
  for (let line = 0; line < SIDE; line++) {
    const [bottom, left] = [SIDE * (SIDE - 1) + line, SIDE * line];
    pen.fillText(coordinatesOf(bottom)[0], layout.centreOf(bottom).x, layout.centreOf(bottom).y + 26);
    pen.fillText(String(coordinatesOf(left)[1]), layout.centreOf(left).x - 26, layout.centreOf(left).y);
  }
}

/** @param {Pen} pen */
export function paintStoneShadow(pen) {
  const fade = pen.createRadialGradient(1.5, 3.5, STONE_RADIUS * 0.7, 1.5, 3.5, STONE_RADIUS * 1.2);
  circlePath(pen, STONE_RADIUS * 1.2, 1.5, 3.5);
  Object.assign(pen, {
    fillStyle: blend(fade, ['rgb(50 24 0 / 0.6)', 'rgb(50 24 0 / 0.22)', 'rgb(50 24 0 / 0)']),
  }).fill();
}

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {number} variety no two shells have quite the same grain
 */
export function paintStone(pen, seat, variety) {
  const tones =
    seat === 0 ? ['#6b727d', '#2b2f37', '#15171c', '#08090c'] : ['#ffffff', '#fbf8f0', '#e6e0d2', '#b8b09f'];
  circlePath(pen, STONE_RADIUS);
  pen.fillStyle = blend(pen.createRadialGradient(-6, -8, 1, -2, -3, STONE_RADIUS * 1.25), tones);
  pen.fill();
  pen.clip();
  if (seat === 1) {
    const random = steadyRandom(variety * 7919 + 1);
    pen.save();
    pen.rotate(variety * 1.3);
    for (let radius = 26; radius < 66; radius += 2.5 + random() * 3) {
      circlePath(pen, radius, -45, 0);
      Object.assign(pen, { lineWidth: 0.5 + random(), strokeStyle: 'rgb(150 130 95 / 0.1)' }).stroke();
    }
    pen.restore();
  }
  // The board's own colour, thrown back on the underside.
  circlePath(pen, STONE_RADIUS + 2.5, -1.5, -2.5);
  Object.assign(pen, { lineWidth: 3, strokeStyle: 'rgb(226 170 90 / 0.2)' }).stroke();
}
