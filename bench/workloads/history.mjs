import { DRAW, latencyOf } from '../harness/bench.mjs';
import { round } from '../harness/tasks.mjs';

const STORED_STEPS = 1_000_000;
/** A room's first two steps seat its players. */
const STEPS_A_GAME = DRAW.length + 2;

/** Start-up and moves on a nearly empty database, and again once it holds a million steps. For Parlor alone. */
export async function run(bench) {
  const empty = await measure(bench);
  await bench.playGames(Math.ceil(STORED_STEPS / STEPS_A_GAME));
  return { empty, full: await measure(bench) };
}

async function measure(bench) {
  await bench.servers.kill('SIGTERM');
  const startSeconds = round((await bench.servers.start()) / 1000);
  bench.adapter.forgetSockets();
  await bench.warmUp();
  return { startSeconds, ...latencyOf(await bench.pacedRound(bench.matches)) };
}
