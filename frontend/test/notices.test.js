import assert from 'node:assert/strict';
import { test } from 'node:test';
import { routes, settle, sockets } from './page.js';

const { Notices } = await import('../src/core/net/notices.js');
const { PageSocket } = await import('../src/core/net/socket.js');

const tell = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
const rematch = (id, room = id) => ({ id, kind: 'rematch', room });

function open(context) {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  sockets.length = 0;
  document.hidden = false;
  return new PageSocket();
}

function follow(context, standing, room) {
  routes['/api/me/notices'] = { notices: standing };
  const notices = new Notices(room);
  notices.follow(open(context), () => {});
  sockets[0].onopen();
  return notices;
}

test('what the socket tells while the list is on its way is not undone by the list', async (context) => {
  const notices = follow(context, [rematch('old')]);
  tell({ type: 'notice-withdrawn', notice: 'old' });
  tell({ type: 'notice', notice: rematch('new') });
  await settle();
  assert.deepEqual(notices.standing, [rematch('new')]);
});

test('a page passes over unknown kinds and its own room', async (context) => {
  const notices = follow(context, [{ id: 'a', kind: 'novel' }, rematch('b', 'here'), rematch('c')], 'here');
  await settle();
  assert.equal(notices.newest.id, 'c');
});

test('a notice that was withdrawn while the socket was down is gone after the reconnect', async (context) => {
  const notices = follow(context, [rematch('missed')]);
  await settle();
  sockets[0].onclose();
  routes['/api/me/notices'] = { notices: [] };
  context.mock.timers.tick(1000);
  sockets[1].onopen();
  await settle();
  assert.equal(notices.newest, undefined);
});

for (const [page, staysWhenHidden, dialled] of [
  ['a list gives up its socket, and subscribes again when it is seen', false, 2],
  ['a room keeps its socket', true, 1],
]) {
  test(`in a hidden tab, ${page}`, (context) => {
    const socket = open(context);
    socket.subscribe('lobby', assert.fail, assert.fail);
    socket.listen({ opened() {}, received() {}, staysWhenHidden });
    sockets[0].onopen();
    document.hidden = true;
    socket.followVisibility();
    assert.equal(socket.connection.isOpen, staysWhenHidden);
    document.hidden = false;
    socket.followVisibility();
    if (!staysWhenHidden) sockets[1].onopen();
    assert.deepEqual(
      sockets.map(({ sent }) => sent[0].topic),
      Array(dialled).fill('lobby'),
    );
  });
}
