import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Connection } from '../src/core/net/connection.js';

function start(context) {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const sockets = [];
  const dial = () => {
    const sent = [];
    sockets.push({ sent, send: (text) => sent.push(JSON.parse(text)), close() {} });
    return sockets.at(-1);
  };
  const connection = new Connection(dial, {
    opened: () => connection.ask({ type: 'watch' }, { resend: false }),
    received() {},
    lost() {},
  });
  connection.connect();
  sockets[0].onopen();
  const answer = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  return { connection, sockets, answer, tick: (ms) => context.mock.timers.tick(ms) };
}

for (const [cause, breakIt] of Object.entries({
  'a closed socket': ({ sockets }) => sockets[0].onclose(),
  'an unavailable server': ({ answer }) => answer({ type: 'refused', id: 'b', code: 'unavailable' }),
  'a silent socket': ({ tick }) => [4000, 4000].forEach(tick),
})) {
  test(`after ${cause}, what was not answered is resent in order, with its id`, (context) => {
    const world = start(context);
    for (const id of ['a', 'b', 'c']) world.connection.ask({ type: 'play' }, { id });
    world.answer({ type: 'step', id: 'a' });

    breakIt(world);
    world.tick(250);
    world.sockets[1].onopen();

    const resent = world.sockets[1].sent.map(({ type, id }) => (type === 'play' ? id : type));
    assert.deepEqual(resent, ['watch', 'b', 'c']);
  });
}

test('retries slow down to a limit, and waking the tab tries at once', (context) => {
  const { connection, sockets, tick } = start(context);
  const waits = Array.from({ length: 12 }, (_, attempt) => {
    sockets[attempt].onclose();
    let ms = 0;
    for (; sockets.length === attempt + 1; ms += 5) tick(5);
    return ms;
  });
  assert.ok(waits[0] <= 250 && waits[11] >= 2000 && Math.max(...waits) <= 4000, String(waits));

  sockets[12].onclose();
  connection.wake();
  assert.equal(sockets.length, 14);
});
