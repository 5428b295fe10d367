import { squareLayout } from '../marks/layout.js';

export const SIDE = 15;
export const CENTRE = { x: 320, y: 313 };
export const BOARD_SIDE = 622;
export const STONE_RADIUS = 18.8;

const PITCH = 39.5;

export const layout = squareLayout(
  CENTRE,
  Array.from({ length: SIDE }, (_, index) => (index - (SIDE - 1) / 2) * PITCH),
);

/**
 * As players write it: a letter from the left, and a number from the bottom.
 * @param {number} cell
 * @returns {[string, number]}
 */
export const coordinatesOf = (cell) => ['ABCDEFGHIJKLMNO'[cell % SIDE], SIDE - Math.floor(cell / SIDE)];
