// A pair of guests keeps its tokens between games, and with --reuse its sockets. Each game is a new rated room.
// PARLOR_JAR names the jar, PARLOR_JAVA_OPTS replaces jvm.options, and PARLOR_SETTINGS adds settings. With the
// cluster profile among those there are two servers, and the players of each game are on different ones.
import { once } from 'node:events';
import { join } from 'node:path';
import WebSocket from 'ws';
import { hangUp } from '../harness/sockets.mjs';

const settings = process.env.PARLOR_SETTINGS?.split(' ') ?? [];

export const serverCount = settings.includes('--spring.profiles.active=cluster') ? 2 : 1;

export const command = ({ port, dataDir }) => [
  'java',
  ...(process.env.PARLOR_JAVA_OPTS?.split(' ') ?? [`@${join(import.meta.dirname, '../../jvm.options')}`]),
  '-jar',
  process.env.PARLOR_JAR ?? join(import.meta.dirname, '../../target/parlor.jar'),
  '--server.address=127.0.0.1',
  `--server.port=${port}`,
  `--parlor.data-dir=${dataDir}`,
  '--parlor.limits.factor=10000',
  ...settings,
];

const idle = [];
let requests = 0;

/** After a restart. */
export function forgetSockets() {
  for (const pair of idle) pair.sockets = undefined;
}

export async function newToken(port) {
  const response = await fetch(`http://127.0.0.1:${port}/api/players`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  if (response.status !== 201) throw new Error(`creating a player answered ${response.status}`);
  return (await response.json()).token;
}

export async function connect(port, token) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { headers: { authorization: `Bearer ${token}` } });
  socket.answers = new Map();
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    socket.answers.get(message.id)?.(message);
    socket.answers.delete(message.id);
    socket.watch?.(message);
  });
  await once(socket, 'open');
  return socket.on('error', () => {}); // a broken socket shows up as the driver's time-out
}

export const ask = (socket, request) =>
  new Promise((resolve, reject) => {
    const id = (requests++).toString(36);
    socket.answers.set(id, (answer) => (answer.type === 'refused' ? reject(new Error(answer.code)) : resolve(answer)));
    socket.send(JSON.stringify({ ...request, id }));
  });

export async function open({ port, reuse }) {
  const pair = idle.pop() ?? { tokens: await Promise.all([newToken(port), newToken(port)]) };
  const connectBoth = () => Promise.all(pair.tokens.map((token, seat) => connect(port + (seat % serverCount), token)));
  pair.sockets ??= await connectBoth();
  const { room } = await ask(pair.sockets[0], { type: 'create', game: 'tictactoe', mode: 'friend' });
  await ask(pair.sockets[1], { type: 'join', room });
  return {
    room,
    tokens: pair.tokens,
    move(seat, cell) {
      const seen = new Promise((resolve) => {
        pair.sockets[1 - seat].watch = (message) =>
          message.room === room &&
          message.events?.some((event) => event.type === 'placed' && event.cell === cell) &&
          resolve();
      });
      return Promise.all([seen, ask(pair.sockets[seat], { type: 'play', room, command: { type: 'place', cell } })]);
    },
    async close() {
      if (reuse) {
        await Promise.all(pair.sockets.map((socket) => ask(socket, { type: 'leave', room })));
      } else {
        await Promise.all(pair.sockets.map(hangUp));
        pair.sockets = undefined;
      }
      idle.push(pair);
    },
    async resume() {
      for (const socket of pair.sockets) socket.terminate();
      pair.sockets = await connectBoth();
      const [{ view }] = await Promise.all(pair.sockets.map((socket) => ask(socket, { type: 'join', room })));
      return view.board.replaceAll('.', '').length;
    },
  };
}
