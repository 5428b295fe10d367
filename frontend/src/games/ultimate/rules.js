// Enough of the rules to light the boards and show a move before the server answers.

import { gapsOf, MARKS, marksAfter, NINE } from '../marks/threes.js';

/** @param {number} cell */
export const boardOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** @param {number} cell */
export const spotOf = (cell) => (Math.floor(cell / 9) % 3) * 3 + (cell % 3);

/**
 * @param {number} board
 * @param {number} spot
 */
export const cellOf = (board, spot) =>
  (Math.floor(board / 3) * 3 + Math.floor(spot / 3)) * 9 + (board % 3) * 3 + (spot % 3);

/**
 * The winner's mark, `-` when full with no winner, and else `.`.
 * @param {string[]} nine
 */
function judge(nine) {
  const winner = [0, 1].find((seat) => gapsOf(nine, seat).some((gaps) => gaps.length === 0));
  if (winner !== undefined) return MARKS[winner];
  return nine.includes('.') ? '.' : '-';
}

/**
 * The state of each small board, and those that the next mark may go in.
 * @param {number[]} moves
 */
export function boardsAfter(moves) {
  const cells = marksAfter(moves, 81);
  const states = NINE.map((board) => judge(NINE.map((spot) => cells[cellOf(board, spot)])));
  const open = judge(states) === '.' ? NINE.filter((board) => states[board] === '.') : [];
  const sentTo = moves.length > 0 ? spotOf(moves[moves.length - 1]) : -1;
  return { states, playable: open.includes(sentTo) ? [sentTo] : open };
}
