import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Draft, emptyLevel } from '../src/features/slingshotworkshop/editor/draft.js';
import { handlesOf, holdHandle } from '../src/features/slingshotworkshop/editor/handles.js';
import { snapOf } from '../src/features/slingshotworkshop/editor/snapping.js';

const wood = (x, y, w, h, more) => ({ type: 'wood', x, y, w, h, ...more });

test('undo and redo walk through every step, and repeats of a gesture are one', () => {
  const draft = new Draft(() => {});
  const xs = () => draft.level.blocks.map(({ x }) => x);
  draft.add([wood(700, 540, 20, 80)]);
  draft.commit();
  for (const x of [710, 720]) {
    draft.chosen[0].x = x;
    draft.commit('move');
  }
  draft.duplicate();
  assert.deepEqual(xs(), [720, 750]);
  const walked = ['past', 'past', 'past', 'past', 'future', 'future'].map((from) => {
    draft.travel(from);
    return xs();
  });
  assert.deepEqual(walked, [[720], [700], [], [], [700], [720]]);
});

test('a draft stays within the limits', () => {
  const draft = new Draft(() => {});
  draft.add(Array.from({ length: 250 }, () => wood(-50, 9999, 1, 9999)));
  draft.commit();
  assert.deepEqual(draft.level.blocks[0], wood(0, 580, 5, 600));
  assert.equal(draft.duplicate(), false);
  assert.equal(draft.pieceCount, 250);
});

test('a beam snaps onto a post of any height, and else to the grid', () => {
  const level = { ...emptyLevel(), blocks: [wood(700, 543.5, 20, 73)] };
  const landing = (beam) => {
    const { x, y } = snapOf([beam], level, 8);
    return [beam.x + x, beam.y + y];
  };
  assert.deepEqual(landing(wood(703, 490, 120, 20)), [700, 497]);
  assert.deepEqual(landing(wood(403, 304, 120, 20)), [400, 300]);
});

test('resizing a turned plank leaves its other end where it is', () => {
  const plank = wood(500, 300, 100, 20, { angle: 90 });
  const end = handlesOf(plank, 1).find(({ side }) => side.x === 1);
  holdHandle(plank, end, end, emptyLevel())({ x: end.x, y: end.y + 42 }, true);
  assert.deepEqual([plank.x, plank.y, plank.w, plank.h], [500, 320, 140, 20]);
});
