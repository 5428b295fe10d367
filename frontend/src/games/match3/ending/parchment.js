// The old map, of which each riddle gives one piece.

import { drawing, line, oval, patch, shape, soft } from '../art/svg.js';

/** A column for each island, and a row for each of its riddles. */
const [COLS, ROWS] = [4, 3];
const [WIDTH, HEIGHT] = [240, 138];

const CHART = [
  patch('#f3dca4', 'M-9-9h260v160H-9z'),
  line(
    '#8fb9a8',
    1.4,
    'M12 20q5-4 10 0t10 0M70 122q5-4 10 0t10 0M128 16q5-4 10 0t10 0M196 120q5-4 10 0t10 0M14 122q5-4 10 0t10 0',
  ),
  shape('#f7c96b', 'M10 88q-2-26 22-28 26-4 26 22 2 26-24 26-22 0-24-20z'),
  line('#7a4a22', 3, 'M30 88q-2-12 3-22'),
  shape('#4fae58', 'M33 66q-12-8-17 4 9-4 17-4-4-14 8-14-6 6-8 14 12-8 17 4-9-4-17-4z'),
  shape('#e4f1f5', 'M64 56q0-24 26-24t28 22q0 20-28 20T64 56z'),
  shape('#8fa6d6', 'M70 58l16-40 10 22 6-10 11 28z'),
  patch('#fff', 'M86 20l6 14-6-3-6 4z'),
  shape('#9cc47a', 'M122 100q0-24 28-24t28 22q0 22-28 22t-28-20z'),
  shape('#f4ecd0', 'M135 82l15-11 15 11zM138 82h5v20h-5zM157 82h5v20h-5zM134 102h32v4h-32z'),
  shape('#9a7cc4', 'M182 66q0-18 24-18t26 18q0 16-26 16t-24-16z'),
  shape('#4a3480', 'M199 66V32h-4l12-20 12 20h-4v34z'),
  soft(oval('#ffd23f', 207, 40, 2.5, 4)),
  '<path fill="none" stroke="#c22f34" stroke-width="2.4" stroke-dasharray="1 6" d="M40 96q30 4 42-30 34-2 48 42 50 14 72-34"/>',
  line('#c22f34', 3, 'M201 68l11 10m0-10l-11 10'),
  shape('#b5772e', 'M150 30l3 11 11 3-11 3-3 11-3-11-11-3 11-3z'),
].join('');

/**
 * A point of the tears' grid, in half cells, a little out of line. Neighbouring pieces share it.
 * @type {(across: number, down: number) => string}
 */
const corner = (across, down) =>
  `${(across * WIDTH) / COLS / 2 + 4 * Math.sin(across * 5 + down * 9)} ${(down * HEIGHT) / ROWS / 2 + 4 * Math.sin(across * 11 + down * 4)}`;

/** Clockwise from a piece's top left corner, in half cells. */
const ROUND = [
  [0, 0],
  [1, 0],
  [2, 0],
  [2, 1],
  [2, 2],
  [1, 2],
  [0, 2],
  [0, 1],
];

/** @param {number} number of a riddle */
function outline(number) {
  const [col, row] = [Math.floor((number - 1) / ROWS), (number - 1) % ROWS];
  return `M${ROUND.map(([across, down]) => corner(2 * col + across, 2 * row + down)).join('L')}z`;
}

/**
 * @param {number[]} found the numbers of the riddles solved before
 * @param {number} newest
 */
export function parchment(found, newest) {
  /** @type {(number: number, className: string) => string} */
  const piece = (number, className) =>
    `<g class="${className}"><clipPath id="m3-tear-${number}"><path d="${outline(number)}"/></clipPath>
    <g clip-path="url(#m3-tear-${number})"><use href="#m3-chart"/></g>${line('#a8742c', 1.4, outline(number))}</g>`;
  const gaps = Array.from({ length: COLS * ROWS }, (_, index) => outline(index + 1)).join('');
  return drawing('m3-parchment', `-8 -8 ${WIDTH + 16} ${HEIGHT + 16}`, [
    `<defs><g id="m3-chart" stroke="#6b4420" stroke-width="1.4">${CHART}</g></defs>`,
    `<path fill="#1a0d3acc" stroke="#b9a2f0" stroke-width="1" stroke-dasharray="2 4" d="${gaps}"/>`,
    ...found.filter((number) => number !== newest).map((number) => piece(number, 'found')),
    piece(newest, 'newest'),
  ]);
}
