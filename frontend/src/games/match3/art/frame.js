import { blend, roundedRect, shadow } from '../../../core/stage/shapes.js';
import { CELL, fill, polygon, stroke } from './paths.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Board } from '../types.js' */

/** The room that the frame takes round the cells. */
export const MARGIN = 13;

/** By chapter; the first is for the modes outside the adventure. */
const LOOKS = [
  { rim: ['#ffe9a6', '#dc9c35', '#f7cf70', '#b5721f'], edge: '#4d2708', tiles: ['#2e2159', '#392a6b'] },
  { rim: ['#ffe6b0', '#d99a4e', '#f3c57e', '#b06f30'], edge: '#56300f', tiles: ['#143d57', '#1b4b68'] },
  { rim: ['#ffffff', '#9fd0f2', '#e6f6ff', '#7aabdc'], edge: '#24477d', tiles: ['#1c2c5c', '#25386e'] },
  { rim: ['#eee6bd', '#a5a168', '#d6cf98', '#7e8150'], edge: '#2d351b', tiles: ['#193535', '#214343'] },
  { rim: ['#dcc6ff', '#8a62cf', '#bfa0f2', '#64409f'], edge: '#1b0d38', tiles: ['#221840', '#2d2052'] },
];

/**
 * Paints a rim that follows any shape: all cells grown by less and less, one coat over another.
 * @param {Pen} pen with its origin at the top left of the cells
 * @param {Board} board
 * @param {number} chapter
 */
export function paintFrame(pen, { rows, cols, cells }, chapter) {
  const { rim, edge, tiles } = LOOKS[chapter];
  const places = cells.flatMap(({ hole }, cell) => (hole ? [] : [[cell % cols, Math.floor(cell / cols)]]));
  /** @type {(grow: number, style: string | CanvasGradient, drop?: number) => void} */
  const coat = (grow, style, drop = 0) => {
    for (const [col, row] of places) {
      roundedRect(pen, col * CELL - grow, row * CELL - grow + drop, CELL + 2 * grow, CELL + 2 * grow, grow);
      fill(pen, style);
    }
  };
  coat(10.5, edge, 2.5);
  coat(10.5, edge);
  coat(9, rim[0]);
  coat(8, blend(pen.createLinearGradient(0, 0, cols * CELL * 0.4, rows * CELL), rim), 1);
  coat(3.5, edge);
  coat(2, '#120b26');
  shadow(pen, 'rgba(255,255,255,.1)', 0, -1);
  for (const [col, row] of places) {
    roundedRect(pen, col * CELL + 0.75, row * CELL + 1.25, CELL - 1.5, CELL - 2, 6);
    fill(pen, tiles[(col + row) % 2]);
  }
}

/**
 * Marks where star stones leave: under the lowest cell of each column.
 * @param {Pen} pen with its origin at the top left of the cells
 * @param {Board} board
 */
export function paintExits(pen, { rows, cols, cells }) {
  for (let col = 0; col < cols; col++) {
    let row = rows - 1;
    while (row >= 0 && cells[row * cols + col].hole) row--;
    if (row < 0) continue;
    const [x, y] = [(col + 0.5) * CELL, (row + 1) * CELL];
    polygon(pen, [
      [x - 11, y - 1],
      [x + 11, y - 1],
      [x, y + 10],
    ]);
    stroke(pen, '#41230f', 4);
    fill(pen, '#ffe14d');
  }
}
