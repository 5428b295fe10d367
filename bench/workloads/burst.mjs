import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { DRAW } from '../harness/bench.mjs';
import { percentile, repeat, round } from '../harness/tasks.mjs';

const BURSTS = 4;
const LAST_TURN = DRAW.length - 1;
const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });

/**
 * Rated games all end at once, and each player then asks what the end screen asks. The first burst is the first time that the
 * server answers those requests, and is given apart from the medians of the others.
 */
export async function run(bench) {
  await bench.warmUp();
  const bystanders = new Worker(new URL('bystanders.mjs', import.meta.url), { workerData: { port: bench.port } });
  const bursts = await repeat(BURSTS, 1, () => burst(bench, bystanders));
  await bystanders.terminate();
  const [first, ...later] = bursts;
  const median = (figure) =>
    percentile(
      later.map((each) => each[figure]),
      0.5,
    );
  return {
    ...Object.fromEntries(Object.keys(first).map((figure) => [figure, median(figure)])),
    worstBystanderMs: Math.max(...later.map((each) => each.bystanderMs)),
    first,
  };
}

async function burst(bench, bystanders) {
  const table = await bench.openMany(bench.matches);
  await bench.pace(table, LAST_TURN, 250);
  await sleep(1000);
  await timesOf(bystanders);
  const began = performance.now();
  let lastEndMs = 0;
  await Promise.all(
    table.map(async (match) => {
      await bench.move(match, LAST_TURN);
      lastEndMs = performance.now() - began;
      await Promise.all(match.tokens.map((token, seat) => askForEndScreen(bench, match.room, token, seat)));
    }),
  );
  const lastScreenMs = performance.now() - began;
  await sleep(200);
  const times = await timesOf(bystanders);
  await bench.finishAll(table, DRAW.length);
  const longest = (moves) => round(Math.max(0, ...moves.map(({ ms }) => ms)));
  return {
    lastEndMs: round(lastEndMs),
    lastScreenMs: round(lastScreenMs),
    bystanderMs: longest(times),
    // A bystander's own last move is one more end, and waits among the others.
    bystanderMidGameMs: longest(times.filter(({ ends }) => !ends)),
  };
}

async function timesOf(bystanders) {
  bystanders.postMessage('report');
  return (await once(bystanders, 'message'))[0];
}

async function askForEndScreen({ servers }, room, token, seat) {
  const port = servers.ports[seat % servers.ports.length];
  const [results] = await Promise.all([
    read(port, `/api/rooms/${room}/results`, token),
    read(port, '/api/me/achievements', token),
  ]);
  if (results.unranked || !results.seats[seat].standing) throw new Error(`not ranked: ${JSON.stringify(results)}`);
}

async function read(port, path, token) {
  const request = get({ host: '127.0.0.1', port, path, agent, headers: { authorization: `Bearer ${token}` } });
  const [response] = await once(request, 'response');
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`);
  return json(response);
}
