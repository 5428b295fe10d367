// Each game costs three lobby calls (create, join, join) and two new clients, each with its own WebSocket.
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from '../boardgame-game.mjs';
import { countMarks } from '../rules.mjs';

const socketOpts = { transports: ['websocket'], forceNew: true, reconnection: false };

const connect = (server, seat) =>
  new Promise((resolve) => {
    const client = Client({ game, ...seat, debug: false, multiplayer: SocketIO({ server, socketOpts }) });
    client.watch = () => resolve(client);
    client.subscribe((state) => state && client.watch(state));
    client.start();
  });

export async function open({ port }) {
  const server = `http://127.0.0.1:${port}`;
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const seats = [];
  for (const playerID of ['0', '1']) {
    const { playerCredentials } = await lobby.joinMatch(game.name, matchID, { playerID, playerName: `p${playerID}` });
    seats.push({ matchID, playerID, credentials: playerCredentials });
  }
  const connectBoth = () => Promise.all(seats.map((seat) => connect(server, seat)));
  let clients = await connectBoth();
  const close = async () => clients.map((client) => client.stop());
  return {
    move: (seat, cell) =>
      new Promise((resolve) => {
        clients[1 - seat].watch = (state) => state.G.board[cell] === seat + 1 && resolve();
        clients[seat].moves.mark(cell);
      }),
    close,
    async resume() {
      await close();
      clients = await connectBoth();
      return countMarks(clients[0].getState().G.board);
    },
  };
}
