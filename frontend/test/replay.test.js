import assert from 'node:assert/strict';
import { test } from 'node:test';
import { routes, settle, snapshotOf } from './page.js';

const { ReplayPlayer } = await import('../src/core/room/replay/player.js');

const STEPS = ['created', 'joined', 'placed', 'draw-offered', 'placed', 'placed', 'rematch-offered'].map(
  (type, index) => ({ version: index + 1, at: 1000 * index, events: [{ type, seat: 0 }] }),
);

function open(context) {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const asked = [];
  const applied = [];
  routes['/api/rooms/one'] = (query) => {
    const version = Number(query.get('version'));
    asked.push(version);
    return snapshotOf({ version, at: STEPS[version - 1].at });
  };
  const room = { id: 'one', past: null, showPast: (past) => Object.assign(room, { past }) };
  const game = { apply: ({ version }) => applied.push(version), settled: async () => {} };
  async function wait(seconds) {
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      await settle();
      context.mock.timers.tick(100);
    }
  }
  return { player: new ReplayPlayer(room, game, STEPS, () => {}), room, asked, applied, wait };
}

test('it rests before the first move and after each, and nowhere else', (context) => {
  assert.deepEqual(
    open(context).player.stops.map(({ version }) => version),
    [2, 3, 5, 6],
  );
});

test('left alone, it plays every step up to the last move once, in order', async (context) => {
  const { player, asked, applied, wait } = open(context);
  const played = player.play();
  await wait(5);
  assert.equal(await played, true);
  assert.deepEqual([asked, applied, player.isPlaying], [[2], [3, 4, 5, 6], false]);
});

test('paused, neither the board nor the clock moves', async (context) => {
  const { player, applied, wait } = open(context);
  const played = player.play();
  await settle();
  player.pause();
  const pausedAt = player.now();
  await wait(5);
  assert.deepEqual([await played, applied, player.now()], [false, [], pausedAt]);
});

test('one step on is animated, and a step back is fetched', async (context) => {
  const { player, room, asked, applied } = open(context);
  await player.jumpTo(1);
  await player.seek(2);
  assert.deepEqual([applied, room.past.state.version, player.now()], [[4, 5], 5, 4000]);
  await player.seek(1);
  assert.deepEqual([asked, room.past.state.version], [[3, 3], 3]);
});

test('a dragged scrubber asks only for where it began and where it ended', async (context) => {
  const { player, room, asked } = open(context);
  await Promise.all([2, 1, 0, 99].map((index) => player.seek(index)));
  assert.deepEqual([asked, room.past.state.version], [[5, 6], 6]);
});

test('an answer that comes after closing is not shown', async (context) => {
  const { player, room } = open(context);
  const sought = player.seek(2);
  player.close();
  await sought;
  assert.equal(room.past, null);
});
