// Positions, as far as the page must know the rules to show a slide before the server confirms it.

/** @typedef {{ rows: number, cols: number, tiles: number[] }} Position */

export const BLANK = 0;

/** @param {Position} position */
export const blankOf = ({ tiles }) => tiles.indexOf(BLANK);

/** @param {Position} position */
export const isSolved = ({ tiles }) => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

/**
 * The cells whose tiles a slide of this cell moves, the nearest to the blank first. Empty if it cannot slide.
 * @param {Position} position
 * @param {number} cell
 */
export function lineTo(position, cell) {
  const { cols } = position;
  const blank = blankOf(position);
  const sameRow = Math.floor(cell / cols) === Math.floor(blank / cols);
  if (!sameRow && cell % cols !== blank % cols) return [];
  const step = Math.sign(cell - blank) * (sameRow ? 1 : cols);
  return Array.from({ length: step && (cell - blank) / step }, (_, index) => blank + step * (index + 1));
}

/**
 * The tiles after a slide.
 * @param {Position} position
 * @param {number} cell
 */
export function slid(position, cell) {
  const tiles = [...position.tiles];
  let blank = blankOf(position);
  for (const from of lineTo(position, cell)) {
    tiles[blank] = tiles[from];
    tiles[from] = BLANK;
    blank = from;
  }
  return tiles;
}

/**
 * The cell whose tile would move into the blank in this direction, if there is one.
 * @param {Position} position
 * @param {{ rows: number, cols: number }} direction
 */
export function cellMoving(position, direction) {
  const { rows, cols } = position;
  const row = Math.floor(blankOf(position) / cols) - direction.rows;
  const col = (blankOf(position) % cols) - direction.cols;
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
}

/**
 * The way that a cell's tile would go, if it can slide.
 * @param {Position} position
 * @param {number} cell
 */
export function directionOf(position, cell) {
  const { cols } = position;
  const blank = blankOf(position);
  return {
    rows: Math.sign(Math.floor(blank / cols) - Math.floor(cell / cols)),
    cols: Math.sign((blank % cols) - (cell % cols)),
  };
}
