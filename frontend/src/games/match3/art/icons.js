// Small pictures for the page round the board.

import { blend, roundedRect } from '../../../core/stage/shapes.js';
import { keepPainted } from '../../../core/stage/stage.js';
import { make } from '../../../core/ui/dom.js';
import { COLOUR_SIGNS, cellOf } from '../notation.js';
import { paintGem } from './gems.js';
import { OBSTACLES } from './obstacles.js';
import { around, CELL, circle, fill, polygon, stroke } from './paths.js';
import { drawPiece } from './pieces.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Cell, Goal } from '../types.js' */

const INK = '#41230f';

/**
 * A canvas that style sheets can size, with the pen's origin at its centre.
 * @param {(pen: Pen) => void} paint
 * @param {number} [width] in logical pixels
 * @param {number} [height]
 */
export function painted(paint, width = CELL + 6, height = width) {
  const scale = Math.min(4, Math.max(2, devicePixelRatio, innerHeight / 600));
  const canvas = make('canvas', { className: 'm3-icon', width: width * scale, height: height * scale });
  canvas.setAttribute('aria-hidden', 'true');
  return keepPainted(canvas, (pen) => {
    pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    paint(pen);
  });
}

/**
 * @param {Pen} pen
 * @param {Cell} cell
 */
export function paintCell(pen, { piece, jelly, ice, chain }) {
  const afresh = (/** @type {(pen: Pen) => void} */ paint) => {
    pen.save();
    paint(pen);
    pen.restore();
  };
  if (jelly) afresh(() => OBSTACLES.jelly(pen, jelly));
  if (piece) drawPiece(pen, (_, paint) => afresh(paint), piece, 0);
  if (ice) afresh(() => OBSTACLES.ice(pen, ice));
  if (chain) afresh(() => OBSTACLES.chain(pen, chain));
}

/** @param {string} text a cell in the level notation */
export const cellIcon = (text) => painted((pen) => paintCell(pen, cellOf(text)));

/** @param {Goal} goal */
export function goalIcon({ kind, colour = 0 }) {
  if (kind === 'score' || kind === 'gems' || kind === 'boss')
    return painted({ score: ICONS.cup, gems: ICONS.modes, boss: ICONS.crown }[kind]);
  return cellIcon({ collect: COLOUR_SIGNS[colour], jelly: '.~~', ice: '2', chains: '.++', stones: '*' }[kind]);
}

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {string[]} colours from top to bottom
 */
function solid(pen, path, colours) {
  stroke(pen, INK, 5, path);
  pen.fillStyle = blend(pen.createLinearGradient(0, -28, 0, 28), colours);
  pen.fill(new Path2D(path));
}

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {string} colour
 */
function tube(pen, path, colour) {
  stroke(pen, INK, 11, path);
  stroke(pen, colour, 6, path);
}

/** @satisfies {Record<string, (pen: Pen) => void>} */
export const ICONS = {
  hammer(pen) {
    pen.rotate(0.65);
    solid(pen, 'M-4-10h8l1 38q-5 4-10 0z', ['#f2b56b', '#a8602a']);
    solid(pen, 'M-20-25h40q4 11 0 22h-40q-4-11 0-22z', ['#fff', '#7f8fb3', '#4b5677']);
    solid(pen, 'M-6-26h12v24h-12z', ['#fff0a0', '#e08a12', '#e08a12']);
  },
  shuffle(pen) {
    tube(pen, 'M-25 14h6c14 0 14-28 28-28h13M15-23l9 9-9 9', '#4fc3ff');
    tube(pen, 'M-25-14h6c14 0 14 28 28 28h13M15 5l9 9-9 9', '#ffd23f');
  },
  'extra-moves'(pen) {
    circle(pen, 0, 0, 28);
    stroke(pen, INK, 5);
    fill(pen, blend(pen.createLinearGradient(0, -28, 0, 28), ['#5fdc7c', '#138a42']));
    stroke(pen, '#fff', 5, 'M-19 0h14M-12-7v14M16-12H5L3-2c18-5 17 20 0 13');
  },
  hint(pen) {
    solid(pen, 'M-8 15h16v9q-8 8-16 0z', ['#fff', '#fff', '#7f8fb3']);
    solid(pen, 'M-9 14c0-8-10-10-10-23a19 19 0 0 1 38 0c0 13-10 15-10 23z', ['#fffbd0', '#ffcf33', '#f59d12']);
    stroke(pen, '#fff', 3.5, 'M-11-10q1-10 10-11');
  },
  restart: (pen) => tube(pen, 'M21 5a21 21 0 1 1-5-19M20-27v15H5', '#ff8a5c'),
  crown(pen) {
    solid(pen, 'M-21 20l-6-36 16 13L0-25 11-3l16-13-6 36q-21-8-42 0z', ['#e6e0ff', '#8a62cf']);
    solid(pen, 'M0-6l6 8-6 8-6-8z', ['#ff3d7f', '#ff3d7f']);
  },
  map(pen) {
    solid(pen, 'M-27-18l18-6 18 6 18-6v42L9 24l-18-6-18 6z', ['#fff3cf', '#e8bd72']);
    stroke(pen, '#c99a52', 2, 'M-9-22v39M9-17v39');
    stroke(pen, '#2b8a63', 3.5, 'M-20 12q4-14 12-7T6-1');
    stroke(pen, '#d3263c', 4, 'M12-13l9 9m0-9l-9 9');
  },
  modes(pen) {
    pen.scale(0.52, 0.52);
    for (const [colour, [x, y]] of around(4, [40], 0.5).entries()) {
      pen.translate(x, y);
      paintGem(pen, colour);
      pen.translate(-x, -y);
    }
  },
  cup(pen) {
    tube(pen, 'M-14-18h-10q0 16 14 18M14-18h10q0 16-14 18', '#f5b431');
    solid(pen, 'M-17-26h34c0 20-3 29-13 33v10l11 4v6h-30v-6l11-4V7c-10-4-13-13-13-33z', [
      '#fff3a8',
      '#ffc42e',
      '#d9820f',
    ]);
    polygon(
      pen,
      around(10, [9, 4]).map(([x, y]) => [x, y - 12]),
    );
    fill(pen, '#b8650a');
  },
  lock(pen) {
    tube(pen, 'M-12 0v-11a12 12 0 0 1 24 0V0', '#dfe5f0');
    roundedRect(pen, -21, -4, 42, 31, 7);
    stroke(pen, INK, 5);
    fill(pen, '#f0c05a');
    stroke(pen, INK, 6, 'M0 7v9');
  },
};

/**
 * A star whose look the style sheet sets.
 * @param {boolean} lit
 */
export const star = (lit) => make('span', { className: lit ? 'm3-star lit' : 'm3-star' });

/** @param {number} earned */
export const threeStars = (earned) =>
  make('span', { className: 'm3-stars' }, ...[1, 2, 3].map((nth) => star(nth <= earned)));
