// The floor: JSON over bare `ws`. No framework, storage, heartbeat or expiry of abandoned matches.
import { randomUUID } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { emptyBoard, isFree, outcome } from '../rules.mjs';

const matches = new Map();
const send = (socket, message) => socket.send(JSON.stringify(message));

const handlers = new Map(
  Object.entries({
    create(socket) {
      const id = randomUUID();
      const tokens = [randomUUID(), randomUUID()];
      matches.set(id, { id, tokens, sockets: [], board: emptyBoard(), turn: 0, result: '' });
      send(socket, { id, tokens });
    },
    join(socket, { id, token }) {
      const match = matches.get(id);
      if (!match?.tokens.includes(token)) return send(socket, { error: 'no such match' });
      match.sockets[match.tokens.indexOf(token)] = socket;
      socket.match = match;
      send(socket, { board: match.board });
    },
    move(socket, { cell }) {
      const { match } = socket;
      if (!match || match.result || match.sockets[match.turn] !== socket || !isFree(match.board, cell)) return;
      match.board[cell] = match.turn + 1;
      match.turn = 1 - match.turn;
      match.result = outcome(match.board);
      const update = JSON.stringify({ cell, turn: match.turn, result: match.result || undefined });
      for (const player of match.sockets) player.send(update);
      if (match.result) matches.delete(match.id);
    },
  }),
);

new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT) }).on('connection', (socket) => {
  socket.on('error', () => socket.terminate());
  socket.on('message', (data) => {
    try {
      const message = JSON.parse(data);
      handlers.get(message.type)(socket, message);
    } catch {
      socket.terminate();
    }
  });
});
