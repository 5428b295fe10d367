// A Colyseus socket belongs to one room, so each game costs two HTTP seat reservations and two new sockets.
import { setTimeout as sleep } from 'node:timers/promises';
import { countMarks } from '../rules.mjs';

delete globalThis.WebSocket; // the SDK then uses `ws`, like the other adapters, instead of Node's own client
const { Client } = await import('@colyseus/sdk');

async function seated(joining) {
  const room = await joining;
  room.reconnection.enabled = false; // resume() does this by hand
  room.onStateChange((state) => room.watch?.(state));
  if (!room.state?.board?.length) await new Promise((watch) => Object.assign(room, { watch }));
  return room;
}

export async function open({ port }) {
  const client = new Client(`http://127.0.0.1:${port}`);
  const host = await seated(client.create('tictactoe'));
  let rooms = [host, await seated(client.joinById(host.roomId))];
  return {
    move: (seat, cell) =>
      new Promise((resolve) => {
        rooms[1 - seat].watch = (state) => state.board[cell] === seat + 1 && resolve();
        rooms[seat].send('move', cell);
      }),
    close: () => Promise.all(rooms.map((room) => room.leave())),
    async resume() {
      const tokens = rooms.map((room) => room.reconnectionToken);
      for (const room of rooms) room.connection.close();
      await sleep(500); // let a live server notice the drop
      rooms = await Promise.all(tokens.map((token) => seated(client.reconnect(token))));
      return countMarks([...rooms[0].state.board]);
    },
  };
}
