import { squareLayout } from '../marks/layout.js';
import { cellOf } from './rules.js';

export const CENTRE = { x: 320, y: 314 };
export const TRAY_SIDE = 620;
export const PANEL = 186;
export const CELL = 55;

const CELL_PITCH = 59;
const PANEL_PITCH = 198;

export const layout = squareLayout(
  CENTRE,
  [-1, 0, 1].flatMap((panel) => [-1, 0, 1].map((cell) => panel * PANEL_PITCH + cell * CELL_PITCH)),
);

/** @param {number} board */
export const centreOfBoard = (board) => layout.centreOf(cellOf(board, 4));
