// As much of a page as the modules without a DOM need. Import it before them.

/** Every socket that was dialled. */
export const sockets = [];
/** What the server answers, by path: a body, or a function of the query. A body with a `code` is a problem. */
export const routes = {};

const storage = () => {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
};

Object.assign(globalThis, {
  document: {
    getElementById: () => ({ textContent: JSON.stringify({ me: { id: 'me', name: 'Ada' } }) }),
    documentElement: { lang: 'en' },
    addEventListener() {},
  },
  window: { addEventListener() {}, localStorage: storage(), sessionStorage: storage() },
  location: { protocol: 'http:', host: 'parlor.test' },
  WebSocket: class {
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {}
  },
  async fetch(address) {
    const { pathname, searchParams } = new URL(address, 'http://parlor.test');
    if (!(pathname in routes)) throw new TypeError('no answer');
    const route = routes[pathname];
    const body = typeof route === 'function' ? await route(searchParams) : route;
    return { ok: !body.code, json: async () => structuredClone(body) };
  },
});

/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

/** A game for two in play, with this page's player in seat 0. */
export const snapshotOf = (fields) => ({
  type: 'snapshot',
  room: 'one',
  version: 2,
  at: 1000,
  seat: 0,
  status: 'playing',
  players: [{ id: 'me' }, { id: 'other' }],
  moves: [0, 0],
  idleSince: 1000,
  result: null,
  series: { wins: [0, 0], draws: 0, creatorSeat: 0 },
  ...fields,
});
