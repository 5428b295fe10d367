import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { emptyBoard, isFree, outcome } from '../rules.mjs';

const State = schema({ board: t.array('uint8'), turn: t.uint8(), result: t.string() }, 'State');

class TicTacToe extends Room {
  maxClients = 2;
  seats = [];

  onCreate() {
    // Patches are sent by hand after each move. Not null: that starts a 60 Hz clock timer per room.
    this.patchRate = 60_000;
    this.state = new State({ turn: 0, result: '' });
    this.state.board.push(...emptyBoard());
    this.onMessage('move', (client, cell) => {
      const { state } = this;
      if (state.result || this.seats[state.turn] !== client.sessionId || !isFree(state.board, cell)) return;
      state.board[cell] = state.turn + 1;
      state.turn = 1 - state.turn;
      state.result = outcome(state.board);
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    this.seats.push(client.sessionId);
  }

  onDrop(client) {
    this.allowReconnection(client, 30);
  }
}

const transport = new WebSocketTransport(process.env.HEARTBEAT === 'off' ? { pingInterval: 0 } : {});
const server = new Server({ transport, greet: false });
server.define('tictactoe', TicTacToe);
await server.listen(Number(process.env.PORT), '127.0.0.1');
