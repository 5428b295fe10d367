import { DRAW } from '../harness/bench.mjs';
import { Meter } from '../harness/meters.mjs';
import { repeat } from '../harness/tasks.mjs';

/** Whole games back to back. Opening and closing matches is inside the meter. */
export async function run(bench) {
  await bench.warmUp();
  const meter = new Meter(bench.servers);
  const end = performance.now() + bench.seconds * 1000;
  let games = 0;
  await meter.during(() =>
    repeat(bench.matches, bench.matches, async () => {
      for (; performance.now() < end; games++) await bench.playGame();
    }),
  );
  return meter.rates(games * DRAW.length);
}
