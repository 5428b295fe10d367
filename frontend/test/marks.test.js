import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layout as gomoku } from '../src/games/gomoku/layout.js';
import { NINE } from '../src/games/marks/threes.js';
import { layout as tictactoe } from '../src/games/tictactoe/layout.js';
import { adviceAfter, isDeadlocked } from '../src/games/tictactoe/rules.js';
import { layout as ultimate } from '../src/games/ultimate/layout.js';
import { boardsAfter, cellOf } from '../src/games/ultimate/rules.js';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

const hasLine = (cells) => LINES.some((line) => [...line].every((cell) => cells.includes(Number(cell))));
const cellsOf = (moves, seat) => moves.filter((_, index) => index % 2 === seat);

test('the coach and the note on deadlocks are right in every position of tic-tac-toe', () => {
  const winnable = new Map();
  const explore = (moves) => {
    const [own, other] = [cellsOf(moves, moves.length % 2), cellsOf(moves, 1 - (moves.length % 2))];
    const key = `${[...own].sort()} ${[...other].sort()}`;
    if (hasLine(other)) winnable.set(key, true);
    if (winnable.has(key)) return winnable.get(key);
    const free = NINE.filter((cell) => !moves.includes(cell));
    const advice = new Map();
    for (const cell of free) {
      if (hasLine([...own, cell])) advice.set(cell, 'win');
      else if (free.length > 1 && hasLine([...other, cell])) advice.set(cell, 'block');
    }
    winnable.set(key, free.map((cell) => explore([...moves, cell])).includes(true));
    assert.deepEqual(adviceAfter(moves), advice);
    assert.equal(isDeadlocked(moves), !winnable.get(key));
    return winnable.get(key);
  };
  explore([]);
  assert.equal(winnable.size, 5478);
});

test('in Ultimate a move picks the next board, unless it is closed, even by that very move', () => {
  const moves = [cellOf(4, 3), cellOf(3, 4), cellOf(4, 5), cellOf(5, 4), cellOf(4, 4)];

  assert.deepEqual(boardsAfter([]).playable, NINE);
  assert.deepEqual(boardsAfter(moves.slice(0, 3)).playable, [5]);
  assert.deepEqual(boardsAfter(moves), { states: [...'....X....'], playable: [0, 1, 2, 3, 5, 6, 7, 8] });
});

test('every point of a grid belongs to the nearest cell, and none outside it', () => {
  for (const { side, GRID, centreOf, cellAt } of [tictactoe, ultimate, gomoku]) {
    for (let cell = 0; cell < side * side; cell++) {
      for (const miss of [-19, 19])
        assert.equal(cellAt({ x: centreOf(cell).x + miss, y: centreOf(cell).y - miss }), cell);
    }
    assert.equal(cellAt({ x: GRID.x - 1, y: GRID.y + 1 }), null);
  }
});
