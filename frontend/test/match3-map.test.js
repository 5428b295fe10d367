import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firstSight, newsSince } from '../src/games/match3/map/news.js';
import { isAtSea } from '../src/games/match3/map/route.js';
import { nextStop, stopsOf } from '../src/games/match3/map/stops.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const stopsAfter = (won, bosses = []) =>
  stopsOf({
    levels: upTo(40).map((number) => ({
      level: { number, chapter: Math.ceil(number / 10) },
      stars: Number(number <= won),
    })),
    bosses: upTo(4).map((island) => ({ island, stars: Number(bosses.includes(island)) })),
    riddles: upTo(12).map((number) => {
      const island = Math.ceil(number / 3);
      return { number, island, opensAfterLevel: 3 * number + island - 1, solved: false };
    }),
  });

const nextAfter = (won, bosses) => {
  const { kind, number } = nextStop(stopsAfter(won, bosses));
  return `${kind} ${number}`;
};

const islands = (pieces, gifts = []) => ({
  islands: pieces.map((count) => ({ pieces: count, hasKeepsake: false })),
  daily: { day: '2027-01-05', gifts: gifts.map((day) => ({ day })) },
});

test('levels and islands both run upward, on dry land', () => {
  const road = stopsAfter(0).filter(({ kind }) => kind !== 'riddle');
  for (const [index, stop] of road.slice(1).entries()) assert.ok(stop.point.y < road[index].point.y);
  assert.ok(road.every(({ milestone }) => !isAtSea(milestone)));
  assert.ok(isAtSea((road[10].milestone + road[11].milestone) / 2 + 0.5));
});

test('no two stops are closer than a finger on the smallest phone', () => {
  const points = stopsAfter(0).map(({ point }) => point);
  const gaps = points.flatMap((a, index) => points.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  assert.equal(points.length, 56);
  assert.ok((Math.min(...gaps) * 360) / 600 > 44);
});

test('a boss comes after his island’s last level, can be passed by, and waits until the end', () => {
  assert.equal(nextAfter(0), 'level 1');
  assert.equal(nextAfter(10), 'boss 1');
  assert.equal(nextAfter(10, [1]), 'level 11');
  assert.equal(nextAfter(11), 'level 12');
  assert.equal(nextAfter(40, [1, 3, 4]), 'boss 2');
  assert.equal(nextAfter(40, [1, 2, 3, 4]), 'boss 4');
});

test('a new browser shows the last three pieces and today’s gifts, and a known one all that it missed', () => {
  const state = islands([6, 2, 0, 0], ['2027-01-05', '2027-01-04', '2027-01-03']);
  const fresh = newsSince(state, firstSight(state, 1));
  assert.deepEqual(fresh.sites.map(Object.values), [
    [1, 5],
    [2, 0],
    [2, 1],
  ]);
  assert.equal(fresh.gifts.length, 1);

  const known = newsSince(state, { pieces: ['1.0'], giftDay: '2027-01-03' });
  assert.deepEqual([known.sites.length, known.gifts.length], [7, 2]);
});
