// boardgame.io with its in-memory store.
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from '../boardgame-game.mjs';

// run() has no host option, but hands `port` straight to listen().
await Server({ games: [game], origins: [] }).run({ port: { host: '127.0.0.1', port: Number(process.env.PORT) } });
