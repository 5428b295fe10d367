import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyStep } from '../src/core/net/room-state.js';
import { snapshotOf } from './page.js';

function after(fields, ...steps) {
  const state = snapshotOf(fields);
  for (const step of steps) applyStep(state, { version: state.version + 1, at: 5000, events: [], ...step }, 'me');
  return state;
}

const event = (type, fields) => ({ events: [{ type, ...fields }] });

test('a move is counted for its seat and starts the wait afresh, and an offer does neither', () => {
  const moved = after({}, { mover: 1 });
  const offered = after({}, event('draw-offered', { seat: 1 }));
  assert.deepEqual([moved.version, moved.moves, moved.idleSince], [3, [0, 1], 5000]);
  assert.deepEqual([offered.moves, offered.idleSince], [[0, 0], 1000]);
});

test("a draw offer outlasts its maker's move, and not the other's", () => {
  assert.equal(after({ drawOffer: 0 }, { mover: 0 }).drawOffer, 0);
  assert.equal(after({ drawOffer: 0 }, { mover: 1 }).drawOffer, undefined);
});

test('the seats tell where this player sits, and whether play has begun', () => {
  const joined = after({ seat: null, status: 'waiting' }, { players: [{ id: 'other' }, { id: 'me' }] });
  const freed = after({ seat: 1 }, { players: [{ id: 'other' }, null] });
  assert.deepEqual([joined.seat, joined.status, freed.seat, freed.status], [1, 'playing', null, 'waiting']);
});

for (const [winner, reason, wins, draws] of [
  [1, 'line', [0, 1], 0],
  [null, 'draw', [0, 0], 1],
  [null, 'aborted', [0, 0], 0],
]) {
  test(`an end by ${reason} leaves the score at ${wins} with ${draws} draws`, () => {
    const { status, series } = after({}, event('finished', { winner, reason }));
    assert.deepEqual([status, series.wins, series.draws], ['over', wins, draws]);
  });
}

test('downtime is not counted as waiting', () => {
  assert.equal(after({}, event('resumed', { gapMs: 700 })).idleSince, 1700);
});

test('a rematch offer stands until it is withdrawn, declined or taken', () => {
  const offer = event('rematch-offered', { seat: 1 });
  assert.equal(after({}, offer).rematchOffer, 1);
  for (const end of ['rematch-withdrawn', 'rematch-declined', 'rematched'])
    assert.equal(after({}, offer, event(end, { room: 'two' })).rematchOffer, undefined);
  assert.equal(after({}, offer, event('rematched', { room: 'two' })).next, 'two');
});
