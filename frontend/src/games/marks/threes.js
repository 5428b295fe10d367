// Lines of three on a 3x3 grid, whose cells are given as nine characters.

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

export const MARKS = 'XO';
export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/**
 * The empty cells of each line that the seat can still make its own.
 * @param {string[]} cells
 * @param {number} seat
 */
export const gapsOf = (cells, seat) =>
  LINES.filter((line) => line.every((cell) => cells[cell] === '.' || cells[cell] === MARKS[seat])).map((line) =>
    line.filter((cell) => cells[cell] === '.'),
  );

/**
 * @param {number[]} moves the marked cells, oldest first
 * @param {number} count of the board's cells
 */
export function marksAfter(moves, count) {
  const cells = Array.from({ length: count }, () => '.');
  for (const [index, cell] of moves.entries()) cells[cell] = MARKS[index % 2];
  return cells;
}
