import { setTimeout as sleep } from 'node:timers/promises';
import { ask, connect, newToken } from '../adapters/parlor.mjs';
import { DRAW, latencyOf } from '../harness/bench.mjs';
import { percentile, repeat, round } from '../harness/tasks.mjs';

const X_WINS = [0, 3, 1, 4, 2];

/** Each game's next command, and the milliseconds that a brisk player takes over it. */
const DEALS = {
  match3: { thinkMs: 1500, next: ({ hint }) => ({ type: 'swap', ...hint }) },
  sliding: {
    thinkMs: 500,
    next({ tiles, cols }) {
      const blank = tiles.indexOf(0);
      return { type: 'slide', cell: blank < cols ? blank + cols : blank - cols };
    },
  },
  slingshot: { thinkMs: 10_000, next: () => ({ type: 'launch', pull: [-140, 20 + Math.random() * 60] }) },
};

/** A party plays every deal and then an arena, with each member on their own topic and a wall on the party's. */
export async function run(bench) {
  await bench.warmUp();
  const { port, seconds } = bench;
  const host = await newToken(port);
  const { id } = await post(port, host, '/api/parties', {});
  const members = await repeat(bench.matches, 50, () => join(port, id));
  const wall = await connect(port, host);
  await ask(wall, { type: 'subscribe', topic: `party:${id}` });
  const figures = {};
  for (const game of [...Object.keys(DEALS), 'tictactoe']) {
    const plan = { format: DEALS[game] ? 'deal' : 'arena', game, seconds };
    figures[game] = await playRound(members, wall, () => post(port, host, `/api/parties/${id}/rounds`, plan));
  }
  return figures;
}

async function post(port, token, path, body) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

async function join(port, party) {
  const token = await newToken(port);
  await post(port, token, `/api/parties/${party}/members`, {});
  const socket = await connect(port, token);
  await ask(socket, { type: 'subscribe', topic: `party-member:${party}` });
  return socket;
}

async function playRound(members, wall, begin) {
  const times = { boards: [], moves: [], wall: [] };
  /** By player, each value that they have been told and that the wall has yet to show. */
  const unshown = new Map();
  const { rounds } = await begin();
  const { until: startsAt, number, game } = rounds.at(-1);
  const over = Promise.withResolvers();
  const failed = Promise.withResolvers();
  wall.watch = ({ state }) => {
    const shown = state?.rounds[0];
    if (shown?.number !== number) return;
    for (const { player, value, tally } of shown.standings) {
      const reached = tally ? tally.wins + tally.draws + tally.losses : value;
      const told = unshown.get(player.id) ?? [];
      while (told[0]?.value <= reached) times.wall.push(performance.now() - told.shift().at);
    }
    if (shown.status === 'over') over.resolve();
  };
  for (const socket of members) {
    const own = { games: 0, told: [] };
    socket.watch = (message) => {
      socket.hear?.(message);
      if (message.notice?.kind === 'seated') play(message.notice.room).catch(failed.reject);
    };
    const play = async (room) => {
      const snapshot = await ask(socket, { type: 'join', room });
      if (own.games++ === 0) times.boards.push(Date.now() - startsAt);
      unshown.set(snapshot.players[snapshot.seat].id, own.told);
      const tell = (value) => own.told.push({ value, at: performance.now() });
      const move = async (command) => {
        const sent = performance.now();
        const step = await ask(socket, { type: 'play', room, command }).catch((refusal) => {
          if (!['game-over', 'not-your-turn'].includes(refusal.message)) throw refusal;
        });
        if (step) times.moves.push(performance.now() - sent);
      };
      const { games } = own;
      if (DEALS[game]) await playDeal(socket, snapshot, move, tell);
      else await playDuel(socket, snapshot, move).then(() => tell(games));
      await ask(socket, { type: 'leave', room });
    };
  }
  await Promise.race([over.promise, failed.promise]);
  return {
    boards: times.boards.length,
    lastBoardMs: Math.max(...times.boards),
    moves: times.moves.length,
    ...latencyOf(times.moves),
    ...(times.wall.length > 0 && {
      wallP50Ms: round(percentile(times.wall, 0.5)),
      wallWorstMs: round(Math.max(...times.wall)),
    }),
  };
}

const think = (ms) => sleep(ms * (0.5 + Math.random()));

async function playDeal(socket, first, move, tell) {
  const { next, thinkMs } = DEALS[first.game];
  for (let state = first, score = 0; !state.result; ) {
    await think(thinkMs);
    await move(next(state.view));
    state = await ask(socket, { type: 'watch', room: first.room });
    if (state.view.score > score) tell(state.view.score);
    score = state.view.score;
  }
}

/** Half of the games are drawn, and a move takes about a second. */
function playDuel(socket, { room, seat, view }, move) {
  const cells = room.charCodeAt(room.length - 1) % 2 === 0 ? DRAW : X_WINS;
  let placed = view.moves.length;
  return new Promise((resolve, reject) => {
    const moveIfDue = () =>
      placed % 2 === seat && think(1000).then(() => move({ type: 'place', cell: cells[placed] }).catch(reject));
    socket.hear = ({ room: from, events = [] }) => {
      if (from !== room || events.length === 0) return;
      if (events.some(({ type }) => type === 'finished')) return resolve();
      if (!events.some(({ type }) => type === 'placed')) return;
      placed++;
      moveIfDue();
    };
    moveIfDue();
  });
}
