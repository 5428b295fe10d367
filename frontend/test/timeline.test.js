import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Timeline } from '../src/core/stage/timeline.js';

function logged(timeline, log, name, ms) {
  timeline.queue({ ms, start: () => log.push(`${name} starts`), end: () => log.push(`${name} ends`) });
}

test('motion is the same at 60 and 144 Hz', () => {
  const shareAfterHalfASecond = (hz) => {
    const timeline = new Timeline(() => {});
    let reached = 0;
    timeline.queue({ ms: 190 });
    timeline.queue({ ms: 620, update: (share) => (reached = share) });
    for (let frame = 0; frame < hz / 2; frame++) timeline.advance(1000 / hz);
    return reached.toFixed(6);
  };
  assert.equal(shareAfterHalfASecond(60), '0.500000');
  assert.equal(shareAfterHalfASecond(144), '0.500000');
});

test('one long frame plays every clip in order, and then the timeline sleeps', async () => {
  const timeline = new Timeline(() => {});
  const log = [];
  logged(timeline, log, 'swap', 220);
  logged(timeline, log, 'fall', 400);
  const settled = timeline.settled();
  timeline.advance(Number.POSITIVE_INFINITY);
  await settled;
  assert.deepEqual(log, ['swap starts', 'swap ends', 'fall starts', 'fall ends']);
  assert.equal(timeline.isMoving, false);
});

test('a long queue catches up', () => {
  const timeline = new Timeline(() => {});
  for (let clip = 0; clip < 30; clip++) timeline.queue({ ms: 400 });
  let ms = 0;
  for (; timeline.isMoving; ms += 10) timeline.advance(10);
  assert.ok(ms > 3000 && ms < 6000, `12 s of clips took ${ms} ms`);
});

test('a free clip waits for its delay, and holds nothing up', async () => {
  const timeline = new Timeline(() => {});
  const shares = [];
  timeline.play({ ms: 100, update: (share) => shares.push(share) }, 50);
  await timeline.settled();
  for (const ms of [40, 60, 80]) timeline.advance(ms);
  assert.deepEqual(shares, [0.5, 1]);
});
