import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settle, snapshotOf } from './page.js';

globalThis.matchMedia = () => ({ matches: false, addEventListener() {} });
document.documentElement.dataset = {};
const { Show } = await import('../src/core/ending/show.js');
const { chooseMotion } = await import('../src/core/stage/motion.js');
const { haptics } = await import('../src/core/stage/haptics.js');
const { whatGoesOn } = await import('../src/core/room/menu.js');

const place = () => ({ remove() {} });
const showOf = (isLive) => new Show('won', 'You win!', isLive, place(), place());

test('a skip wakes every wait of a show, and later ones do not begin', async (context) => {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const show = showOf(true);
  const woken = [];
  for (const ms of [100, 900, 5000]) show.wait(ms).then(() => woken.push(ms));
  context.mock.timers.tick(100);
  await settle();
  assert.deepEqual(woken, [100]);

  show.skip();
  await show.wait(9000);
  await settle();
  assert.deepEqual(woken, [100, 900, 5000]);
});

test('a show that has ended makes no more sound, and tells its loops to stop', () => {
  const show = showOf(true);
  show.end();
  assert.deepEqual([show.isLive, show.isSkipped, show.signal.aborted], [false, true, true]);
});

test('a game that ended earlier, and reduced motion, get only the last picture and no buzz', () => {
  const buzzes = [];
  Object.defineProperty(globalThis, 'navigator', { value: { vibrate: (pattern) => buzzes.push(pattern) } });
  assert.deepEqual([showOf(true).isSkipped, showOf(false).isSkipped], [false, true]);
  haptics.won();

  chooseMotion('reduced');
  haptics.won();
  assert.equal(showOf(true).isSkipped, true);
  assert.equal(buzzes.length, 1);
});

test('the menu is a pause only where no clock and no other player goes on', () => {
  const goesOn = (fields, hasOwnClock = false) => whatGoesOn(snapshotOf(fields), hasOwnClock);
  assert.equal(goesOn({ seating: 'solo' }), null);
  assert.equal(goesOn({ seating: 'computer' }), null);
  assert.equal(goesOn({ seating: 'solo' }, true), 'clock');
  assert.equal(goesOn({ seating: 'solo', status: 'over' }, true), null);
  assert.equal(goesOn({ seating: 'quick-match', clocks: {} }), 'clock');
  assert.equal(goesOn({ seating: 'invitation' }), 'others');
  assert.equal(goesOn({ seating: 'solo', mode: 'party' }), 'others');
});
