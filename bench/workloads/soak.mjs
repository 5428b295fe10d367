import { statSync } from 'node:fs';
import { join } from 'node:path';
import { latencyOf } from '../harness/bench.mjs';
import { heapKiB, threads } from '../harness/meters.mjs';
import { round } from '../harness/tasks.mjs';
import { startMix } from './mix.mjs';

const SAMPLES = 5;

/** Paced tic-tac-toe alone, and then for a long time beside every other kind of work. For Parlor alone. */
export async function run(bench) {
  const { pids, dataDir } = bench.servers;
  await bench.warmUp();
  const alone = latencyOf((await bench.pacedRound(bench.matches)).concat(await bench.pacedRound(bench.matches)));
  const mix = startMix(bench.port);
  const samples = [];
  let latencies = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    for (const end = performance.now() + (bench.seconds * 1000) / SAMPLES; performance.now() < end; ) {
      latencies = latencies.concat(await bench.pacedRound(bench.matches));
    }
    samples.push({
      heapMiB: round((await heapKiB(pids[0])) / 1024),
      threads: threads(pids),
      databaseMiB: round(statSync(join(dataDir, 'parlor.mv.db')).size / 2 ** 20),
      ticTacToeMoves: latencies.length,
    });
  }
  return { alone, mixed: latencyOf(latencies), besides: await mix.stop(), samples };
}
