// Tic-tac-toe rules shared by the peers. A board is 9 cells: 0 empty, 1 for seat 0, 2 for seat 1.
const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const emptyBoard = () => Array(9).fill(0);
export const isFree = (board, cell) => Number.isInteger(cell) && board[cell] === 0;
export const countMarks = (board) => board.filter((mark) => mark !== 0).length;

/** 'x', 'o', 'draw', or '' while the game goes on. */
export function outcome(board) {
  for (const [a, b, c] of LINES) {
    if (board[a] && board[a] === board[b] && board[a] === board[c]) return board[a] === 1 ? 'x' : 'o';
  }
  return board.includes(0) ? '' : 'draw';
}
