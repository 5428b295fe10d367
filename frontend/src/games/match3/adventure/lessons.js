// What a level's lesson shows: a small picture of the rule, and a light on the cells that it is about.

import { prefersStillness } from '../../../core/stage/motion.js';
import { roundedRect } from '../../../core/stage/shapes.js';
import { paintCell, painted } from '../art/icons.js';
import { CELL, fill, stroke } from '../art/paths.js';
import { cellOf } from '../notation.js';
import { neighbour } from '../run.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Picture } from '../board/picture.js' */
/** @import { Cell, Move, Run } from '../types.js' */

/**
 * Cells in the level notation, where `>` is an arrow.
 * @type {Record<string, string | undefined>}
 */
const PICTURES = {
  swap: 'a a a',
  'line-blaster': 'b b b b > b-',
  jelly: 'a~ a~ a~ > .',
  bomb: 'c c c c c > co',
  'colour-bomb': 'e e e e e > @',
  combos: 'a- co > b| @',
  ice: 'a a a 1 > .',
  'thick-ice': '3 > 2 > 1',
  'star-stones': '*',
  'thick-jelly': 'b~~ > b~ > b',
  chains: 'c c+ c > c',
  'thick-chains': 'd++ > d+ > d',
};

/** @type {Record<string, ((cell: Cell, run: Run) => unknown) | undefined>} */
const SUBJECTS = {
  collect: ({ piece }, { goals }) => goals.some(({ colour }) => colour === piece?.colour),
  jelly: ({ jelly }) => jelly,
  combos: ({ piece }) => piece?.special,
  ice: ({ ice }) => ice,
  'thick-ice': ({ ice }) => ice > 1,
  'star-stones': ({ piece }) => piece?.stone,
  'thick-jelly': ({ jelly }) => jelly > 1,
  chains: ({ chain }) => chain,
  'thick-chains': ({ chain }) => chain > 1,
};

const WAYS = [
  { rows: 0, cols: 1 },
  { rows: 1, cols: 0 },
];
const ARROW = 'M-16 0h30M3-12L15 0 3 12';

/** @param {string} lesson */
export function lessonPicture(lesson) {
  const signs = PICTURES[lesson]?.split(' ');
  if (!signs) return undefined;
  return painted(
    (pen) => {
      pen.translate((-(signs.length - 1) * CELL) / 2, 0);
      for (const sign of signs) {
        if (sign === '>') stroke(pen, '#43337c', 8, ARROW);
        else {
          roundedRect(pen, -31, -31, 62, 62, 8);
          fill(pen, '#43337c');
          paintCell(pen, cellOf(sign));
        }
        pen.translate(CELL, 0);
      }
    },
    signs.length * CELL,
    CELL,
  );
}

/**
 * The two cells of a swap, and the gems that the moved one lines up with.
 * @param {Run} run
 * @param {Move} move
 */
export function cellsOfSwap(run, { from, to }) {
  const colour = run.cells[from].piece?.colour;
  /** @type {(cell: number, way: { rows: number, cols: number }) => number[]} */
  const alike = (cell, way) => {
    const next = neighbour(run, cell, way);
    return next === null || next === from || run.cells[next].piece?.colour !== colour
      ? []
      : [next, ...alike(next, way)];
  };
  const lines = WAYS.map(({ rows, cols }) => [
    ...alike(to, { rows, cols }),
    ...alike(to, { rows: -rows, cols: -cols }),
  ]);
  return [from, to, ...lines.filter((cells) => cells.length >= 2).flat()];
}

/**
 * Dims the board round the lesson's cells.
 * @param {Picture} picture
 * @param {string} lesson
 * @param {Move} [swap]
 * @returns {((pen: Pen) => void) | undefined} nothing for a lesson that has no cells of its own
 */
export function spotlight(picture, lesson, swap) {
  const { run } = picture;
  const lit = swap
    ? cellsOfSwap(run, swap)
    : run.cells.flatMap((cell, index) => (SUBJECTS[lesson]?.(cell, run) ? index : []));
  if (lit.length === 0) return undefined;
  return (pen) => {
    // Where no swap is shown the player must still find one, so the rest stays easy to read.
    pen.fillStyle = swap ? '#120b2688' : '#120b2640';
    for (const [cell, { hole }] of run.cells.entries()) {
      const { x, y } = picture.centreOf(cell);
      if (!hole && !lit.includes(cell)) pen.fillRect(x - CELL / 2, y - CELL / 2, CELL, CELL);
    }
    const glow = prefersStillness() ? 1 : 0.7 + 0.3 * Math.sin(performance.now() / 260);
    for (const cell of lit) picture.drawRing(pen, cell, `rgba(255,236,150,${glow})`);
  };
}
