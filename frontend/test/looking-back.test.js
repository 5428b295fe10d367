import './page.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';

const { retryAddress, turningPoint } = await import('../src/core/analysis/moves.js');
const { timesOf, versionAt } = await import('../src/core/ghost/schedule.js');

const movesOf = (verdicts) =>
  verdicts.split(' ').map((verdict, index) => ({ seat: index % 2, cell: 10 + index, verdict }));

test('an analysis opens on the loser’s last losing move', () => {
  const moves = movesOf('good losing losing losing good mistake good');
  assert.equal(turningPoint(moves, { result: { winner: 0 }, seat: 0 }), 3);
  assert.equal(turningPoint(moves, { result: { winner: null }, seat: 0 }), 2);
  assert.equal(turningPoint(movesOf('good good good'), { result: { winner: 0 }, seat: null }), 2);
});

test('trying again starts before the move, on its side and by the same rules', () => {
  const state = { game: 'gomoku', options: { rules: 'standard', opening: 'swap2' } };
  const moves = movesOf('good good good losing');
  assert.equal(
    retryAddress(moves, 3, state),
    '/play/gomoku/computer?level=hard&seat=1&rules=standard&moves=10%2C11%2C12',
  );
  assert.equal(retryAddress(moves, 0, { game: 'ultimate', options: {} }), '/play/ultimate/computer?level=hard&seat=0');
});

test('a ghost keeps its own pace from its first move, without the server’s downtime', () => {
  const times = timesOf([
    { at: 0, events: [] },
    { at: 9000, mover: 0, events: [] },
    { at: 9500, mover: 0, events: [] },
    { at: 70_000, events: [{ type: 'resumed', gapMs: 60_000 }] },
    { at: 71_000, mover: 0, events: [] },
  ]);
  assert.deepEqual(times, [0, 0, 500, 1000, 2000]);
  assert.deepEqual(
    [null, 0, 499, 500, 5000].map((ms) => versionAt(times, ms)),
    [1, 2, 2, 3, 5],
  );
});
