import assert from 'node:assert/strict';
import { test } from 'node:test';
import { routes, settle, snapshotOf, sockets } from './page.js';

const { Room } = await import('../src/core/net/room.js');
const { PageSocket } = await import('../src/core/net/socket.js');

/** A page that has entered the room `one`. */
function enter(context, fields) {
  context.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  sockets.length = 0;
  delete routes['/api/me'];
  const heard = { steps: [], shutOut: [] };
  const room = new Room(new PageSocket(), {
    reset() {},
    changed() {},
    connection() {},
    stepped: ({ version }) => heard.steps.push(version),
    shutOut: ({ code }) => heard.shutOut.push(code),
  });
  const tell = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  const answer = (message) => tell({ ...message, id: sockets.at(-1).sent.at(-1).id });
  const step = (version, ...events) => tell({ type: 'step', room: 'one', version, at: 1000, events });
  room.enter('one');
  sockets[0].onopen();
  answer(snapshotOf(fields));
  return { room, heard, answer, step, tick: (ms) => context.mock.timers.tick(ms) };
}

test('a step that came twice is taken once, and a gap asks for the whole state', (context) => {
  const { heard, step } = enter(context);
  for (const version of [3, 3, 5]) step(version);
  assert.deepEqual(heard.steps, [3]);
  assert.deepEqual(
    sockets[0].sent.map(({ type }) => type),
    ['watch', 'watch'],
  );
});

for (const [who, fields, isReplaying, endsIn] of [
  ['a player in a replay', { status: 'over' }, true, 'two'],
  ['a spectator who saw the game', { seat: null }, false, 'two'],
  ['a spectator in a replay', { seat: null }, true, 'one'],
  ['a stranger who came after the end', { seat: null, status: 'over' }, false, 'one'],
]) {
  test(`after a rematch, ${who} is in room ${endsIn}`, (context) => {
    const { room, step } = enter(context, fields);
    if (isReplaying) room.showPast({ state: snapshotOf({ seat: null }), now: () => 0 });
    step(3, { type: 'rematched', room: 'two' });
    assert.equal(room.id, endsIn);
  });
}

test("the server's clock stands still while the line is down, and is set again after", (context) => {
  const { room, answer, tick } = enter(context);
  tick(500);
  sockets[0].onclose();
  tick(3000);
  assert.equal(room.now(), 1500);

  sockets[1].onopen();
  answer(snapshotOf({ at: 9000 }));
  tick(100);
  assert.equal(room.now(), 9100);
});

for (const [standing, me, shutOut] of [
  ['banned', { id: 'me', banned: true }, ['banned']],
  ['signed out', { code: 'unauthorized' }, ['signed-out']],
  ['replaced in another tab', { id: 'next' }, ['signed-out']],
  ['welcome', { id: 'me' }, []],
]) {
  test(`a player who is ${standing} ${shutOut.length ? 'is told so, and tries no more' : 'reconnects'}`, async (context) => {
    const { room, heard, tick } = enter(context);
    routes['/api/me'] = me;
    sockets[0].onclose();
    await settle();
    tick(5000);
    room.connection.wake();
    assert.deepEqual(heard.shutOut, shutOut);
    assert.equal(sockets.length, shutOut.length ? 1 : 2);
  });
}

test('a move that the server failed at is refused, and not sent again', async (context) => {
  const { room, answer, tick } = enter(context);
  const played = room.play({ type: 'place', cell: 4 });
  answer({ type: 'refused', code: 'internal' });
  assert.equal((await played).code, 'internal');
  assert.ok(room.connection.isOpen);

  sockets[0].onclose();
  tick(250);
  sockets[1].onopen();
  assert.deepEqual(
    sockets[1].sent.map(({ type }) => type),
    ['watch'],
  );
});

test('opening a level takes up its unfinished run, and makes a room for any other', async (context) => {
  const { room } = enter(context);
  routes['/api/me/rooms'] = { rooms: [{ room: 'left', game: 'match3', mode: 'adventure', options: { level: 2 } }] };
  await room.open('match3', 'adventure', { level: 2 });
  assert.equal(room.id, 'left');

  room.open('match3', 'adventure', { level: 3 });
  await settle();
  assert.equal(sockets[0].sent.at(-1).type, 'create');
});
