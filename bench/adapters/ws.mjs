// Two new sockets per game, or with --reuse the sockets of a finished game.
import { once } from 'node:events';
import WebSocket from 'ws';
import { hangUp } from '../harness/sockets.mjs';
import { countMarks } from '../rules.mjs';

const idle = [];

async function connect(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  socket.on('message', (data) => socket.watch?.(JSON.parse(data)));
  await once(socket, 'open');
  return socket.on('error', () => {}); // a broken socket shows up as the driver's time-out
}

const next = (socket, wanted) =>
  new Promise((resolve, reject) => {
    socket.watch = (message) =>
      message.error ? reject(new Error(message.error)) : wanted(message) && resolve(message);
  });

function ask(socket, message, field) {
  socket.send(JSON.stringify(message));
  return next(socket, (reply) => field in reply);
}

export async function open({ port, reuse }) {
  const connectBoth = () => Promise.all([connect(port), connect(port)]);
  let sockets = idle.pop() ?? (await connectBoth());
  const { id, tokens } = await ask(sockets[0], { type: 'create' }, 'id');
  const join = () =>
    Promise.all(sockets.map((socket, seat) => ask(socket, { type: 'join', id, token: tokens[seat] }, 'board')));
  await join();
  return {
    move(seat, cell) {
      sockets[seat].send(JSON.stringify({ type: 'move', cell }));
      return next(sockets[1 - seat], (update) => update.cell === cell);
    },
    async close() {
      if (reuse) return idle.push(sockets);
      await Promise.all(sockets.map(hangUp));
    },
    async resume() {
      for (const socket of sockets) socket.terminate();
      sockets = await connectBoth();
      return countMarks((await join())[0].board);
    },
  };
}
