import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { playback } from '../src/core/stage/playback.js';
import { optionsFor } from '../src/games/sliding/options.js';
import { Run } from '../src/games/sliding/run.js';

/** The server's clock when the room is dealt. The page's own then reads 0. */
const DEALT_AT = 1_000_000;
const DEAL = [0, 1, 2, 4, 5, 3, 7, 8, 6];
const SOLUTION = [1, 2, 5, 8];

let now = 0;
playback.now = () => now;
beforeEach(() => {
  now = 0;
});

function snapshot(view = {}, at = DEALT_AT) {
  const fresh = { rows: 3, cols: 3, tiles: DEAL, deal: DEAL, moves: 0, undoCells: [], helped: false, unranked: null };
  return {
    room: 'one',
    status: 'playing',
    at,
    view: { ...fresh, lookUntil: null, startedAt: null, timeMs: null, ...view },
  };
}

const ranked = () => new Run(snapshot({ lookUntil: DEALT_AT + 15_000 }));
const step = (run, ...events) => run.apply({ at: DEALT_AT + now, events });

function confirm(run, cell, ...more) {
  step(run, { type: 'slid', cell }, ...more);
  run.answered(false);
}

test('slides show before they are answered, and late answers move nothing back', () => {
  const run = ranked();
  run.anticipate(2, false);
  run.anticipate(5, false);
  confirm(run, 2);
  assert.deepEqual([run.shown.tiles, run.shown.moves], [[1, 2, 3, 4, 5, 0, 7, 8, 6], 3]);
  assert.deepEqual([run.confirmed.tiles, run.confirmed.moves], [[1, 2, 0, 4, 5, 3, 7, 8, 6], 2]);
});

test('a refusal takes back its slide and those that built on it, once all are answered', () => {
  const run = ranked();
  for (const cell of [1, 2, 5]) run.anticipate(cell, false);
  confirm(run, 1);
  run.answered(true);
  assert.deepEqual([run.faltered, run.shown.moves], [true, 3]);
  run.answered(true);
  assert.deepEqual([run.faltered, run.shown.tiles], [false, [1, 0, 2, 4, 5, 3, 7, 8, 6]]);
});

test('an undo takes back a whole row, and its moves', () => {
  const run = ranked();
  run.anticipate(2, false);
  run.anticipate(run.shown.undoCells[0], true);
  assert.deepEqual([run.shown.tiles, run.shown.moves, run.shown.undoCells], [DEAL, 0, []]);
});

test('the solving slide claims the time since the first slide, whenever the server heard of that', () => {
  const run = ranked();
  now = 4000;
  assert.deepEqual([run.lookingMs(), run.timeMs()], [11_000, 0]);
  run.anticipate(1, false);
  now = 6000;
  confirm(run, 1, { type: 'clock-started', at: DEALT_AT + 5900 });
  now = 7250;
  for (const cell of SOLUTION.slice(1)) run.anticipate(cell, false);
  now = 9000;
  assert.deepEqual([run.isSolved, run.timeMs()], [true, 3250]);
  for (const cell of [2, 5]) confirm(run, cell);
  confirm(run, 8, { type: 'solved', timeMs: 3300 }, { type: 'finished' });
  assert.equal(run.timeMs(), 3300);
});

test('the clock starts when the looking ends, however late the first slide or the news of it', () => {
  const run = ranked();
  now = 17_000;
  step(run, { type: 'clock-started', at: DEALT_AT + 15_400 });
  run.anticipate(1, false);
  assert.deepEqual([run.lookingMs(), run.timeMs()], [null, 2000]);
});

test('a reconnect keeps the clock and the unanswered slides, and an outage is given back', () => {
  const run = ranked();
  run.anticipate(1, false);
  confirm(run, 1, { type: 'clock-started', at: DEALT_AT + 300 });
  run.anticipate(2, false);
  now = 5000;
  run.resume(snapshot({ ...run.confirmed }, DEALT_AT + 4500));
  assert.deepEqual([run.timeMs(), run.shown.moves], [5000, 2]);
  step(run, { type: 'resumed', gapMs: 3000 });
  assert.equal(run.timeMs(), 2000);
});

test('the moves that stood when the solution was first shown are kept, and a hint is no solution', () => {
  const run = ranked();
  step(run, { type: 'helped', help: 'hint' });
  assert.equal(run.confirmed.movesBeforeSolution, undefined);
  for (const cell of [1, 2]) step(run, { type: 'slid', cell }, { type: 'helped', help: 'solution' });
  assert.equal(run.confirmed.movesBeforeSolution, 1);
});

test('a link with tiles and no size is square, whatever is stuck to its end', () => {
  assert.deepEqual(optionsFor('practice', new URLSearchParams(`tiles=${DEAL}).`)), { rows: 3, cols: 3, tiles: DEAL });
});
