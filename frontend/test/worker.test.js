import assert from 'node:assert/strict';
import { test } from 'node:test';

const listeners = {};
const calls = [];
const tab = { url: 'https://parlor.test/r/open', focus: async () => calls.push(['focus']) };
globalThis.self = {
  addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  registration: { showNotification: async (title, { body, data }) => calls.push(['show', title, body, data]) },
  clients: { matchAll: async () => [tab], openWindow: async (url) => calls.push(['open', url]) },
};
Object.defineProperty(globalThis, 'navigator', {
  value: { setAppBadge: async (count) => calls.push(['badge', count]) },
});
await import('../src/core/offline-worker.js');

async function fire(type, fields) {
  await new Promise((waitUntil) => listeners[type]({ ...fields, waitUntil }));
  return calls.splice(0);
}

test('a push is shown, and sets the badge', async () => {
  const json = () => ({ title: 'Your turn', body: 'Ada · Gomoku', url: '/r/one', tag: 'one', badge: 3 });
  assert.deepEqual(await fire('push', { data: { json } }), [
    ['badge', 3],
    ['show', 'Your turn', 'Ada · Gomoku', '/r/one'],
  ]);
});

test('a press goes to the tab that has the room, or else opens one', async () => {
  const press = (data) => fire('notificationclick', { notification: { data, close() {} } });
  assert.deepEqual(await press('/r/open'), [['focus']]);
  assert.deepEqual(await press('/r/other'), [['open', '/r/other']]);
});
