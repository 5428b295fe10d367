import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { DRAW, latencyOf } from '../harness/bench.mjs';

const INTERVAL_MS = 250;

/** One match at a time, unwatched and then before as many spectators as `--matches`. For Parlor alone. */
export async function run(bench) {
  await bench.warmUp();
  // On a thread of their own, so that reading their messages does not hold up the players' in this process.
  const crowd = new Worker(new URL('spectators.mjs', import.meta.url), {
    workerData: { port: bench.port, count: bench.matches },
  });
  const tell = (room) => new Promise((done) => crowd.once('message', done).postMessage(room));
  const latencies = { unwatched: [], watched: [] };
  for (let left = bench.seconds * 1000; left > 0; left -= 2 * DRAW.length * INTERVAL_MS) {
    for (const kind of Object.keys(latencies)) {
      const match = await bench.open();
      await tell(kind === 'watched' ? match.room : null);
      await sleep(1500);
      latencies[kind].push(...(await bench.pace([match], DRAW.length, INTERVAL_MS)));
      await match.close();
    }
  }
  return { unwatched: latencyOf(latencies.unwatched), watched: latencyOf(latencies.watched) };
}
