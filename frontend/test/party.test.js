import assert from 'node:assert/strict';
import { test } from 'node:test';
import { routeOf } from '../src/core/party/route.js';
import { gridFor } from '../src/features/party/wall/grid.js';

const round = { game: 'gomoku', format: 'arena', phase: 'play', games: [{ room: 'top' }, { room: 'second' }] };
const page = { game: 'gomoku', room: 'old', isRunning: false, seen: [] };
const own = { status: 'playing' };

test('a member goes to their game by whichever news comes first, and never back to an old one', () => {
  assert.deepEqual(routeOf({ round, own: { ...own, room: 'new' } }, page), { room: 'new' });
  const stale = { round, own: { ...own, room: 'old' } };
  assert.deepEqual(routeOf(stale, { ...page, seated: { room: 'new', game: 'gomoku' } }), { room: 'new' });
  assert.equal(routeOf(stale, { ...page, room: 'new', seen: ['old'] }), null);
});

test('a page that slept leaves for the round of another game, or for the party', () => {
  assert.deepEqual(routeOf({ round: { ...round, game: 'sliding' }, own }, page), { leaves: 'for-round' });
  assert.deepEqual(routeOf({ round: { ...round, phase: 'over' }, own }, page), { leaves: 'for-party' });
  assert.deepEqual(routeOf({ round, own: { status: 'removed' } }, page), { leaves: 'for-party' });
});

test('whoever has no game in a knockout watches one to its end', () => {
  const knockout = { round: { ...round, format: 'knockout' }, own };
  assert.equal(routeOf({ round, own }, page), null);
  assert.deepEqual(routeOf(knockout, { ...page, seen: ['top'] }), { room: 'second' });
  assert.equal(routeOf(knockout, { ...page, isRunning: true }), null);
});

test('any number of names up to 200 fits the wall, in letters that never grow with their number', () => {
  const box = { width: 1200, height: 560 };
  let last = Number.POSITIVE_INFINITY;
  for (let count = 1; count <= 200; count++) {
    const { columns, rows, size, rowHeight } = gridFor(count, box, { ems: 14, largest: 36 });
    assert.ok(columns * rows >= count && rows * rowHeight <= box.height + 0.01 && size <= last, String(count));
    last = size;
  }
  assert.ok(last > 12);
});
