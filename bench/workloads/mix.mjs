// The other players of the soak. Each acts about as often as a keen person would.
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, connect, newToken } from '../adapters/parlor.mjs';

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
const freeCells = ({ board, legal }) => legal ?? [...board].flatMap((mark, cell) => (mark === '.' ? [cell] : []));

const againstComputer = (game) => ({
  create: { game, mode: 'computer', options: { level: 'hard' } },
  players: 3,
  pauseMs: 2000,
  command: (view) => view.turn === 0 && { type: 'place', cell: anyOf(freeCells(view)) },
});

const KINDS = {
  match3: {
    create: { game: 'match3', mode: 'classic' },
    players: 20,
    pauseMs: 1500,
    command: ({ hint }) => ({ type: 'swap', ...hint }),
  },
  sliding: {
    create: { game: 'sliding', mode: 'ranked', options: { rows: 4, cols: 4 } },
    players: 10,
    pauseMs: 250,
    async command({ rows, cols, tiles }, memory, port) {
      memory.cells ??= await solve(port, { rows, cols, tiles });
      return { type: 'slide', cell: memory.cells.shift() };
    },
  },
  slingshot: {
    create: { game: 'slingshot', mode: 'campaign', options: { level: 1 } },
    players: 5,
    pauseMs: 5000,
    command: () => ({ type: 'launch', pull: [-90 - Math.random() * 40, 20 + Math.random() * 50] }),
  },
  ultimate: againstComputer('ultimate'),
  gomoku: againstComputer('gomoku'),
};

async function solve(port, board) {
  const response = await fetch(`http://127.0.0.1:${port}/api/sliding/solve`, {
    method: 'POST',
    body: JSON.stringify(board),
  });
  return (await response.json()).cells;
}

/** Its `stop` resolves with how many commands of each kind were played, and how many were refused. */
export function startMix(port) {
  const counts = {};
  const count = (name) => Object.assign(counts, { [name]: (counts[name] ?? 0) + 1 });
  let stopping = false;

  async function play(name, { create, pauseMs, command }) {
    const socket = await connect(port, await newToken(port));
    while (!stopping) {
      const memory = {};
      let state = await ask(socket, { type: 'create', ...create });
      const { room } = state;
      while (state.status !== 'over' && !stopping) {
        const next = await command(state.view, memory, port);
        if (next) {
          await ask(socket, { type: 'play', room, command: next }).then(
            () => count(name),
            (refusal) => count(`${name} ${refusal.message}`),
          );
        }
        await sleep(pauseMs * (0.5 + Math.random()));
        state = await ask(socket, { type: 'watch', room });
      }
      await ask(socket, { type: 'leave', room });
    }
  }

  const playing = Object.entries(KINDS).flatMap(([name, kind]) =>
    Array.from({ length: kind.players }, () => play(name, kind)),
  );
  return {
    async stop() {
      stopping = true;
      await Promise.all(playing);
      return counts;
    },
  };
}
