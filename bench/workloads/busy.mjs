import { DRAW } from '../harness/bench.mjs';
import { Meter } from '../harness/meters.mjs';
import { repeat } from '../harness/tasks.mjs';

const MINUTE = 60;

/** Whole games back to back. Opening and closing matches is inside the meter. The figures are the first minute's. */
export async function run(bench) {
  await bench.warmUp();
  const minutes = [];
  for (let left = bench.seconds; left > 0; left -= MINUTE) minutes.push(await playFor(bench, Math.min(left, MINUTE)));
  return {
    ...minutes[0],
    movesPerSecondByMinute: minutes.map((minute) => minute.movesPerSecond),
    lastServerCpuUsPerMove: minutes.at(-1).serverCpuUsPerMove,
    coldMovesPerSecond: bench.cold?.movesPerSecond,
    coldServerCpuUsPerMove: bench.cold?.serverCpuUsPerMove,
  };
}

async function playFor(bench, seconds) {
  const meter = new Meter(bench.servers);
  const end = performance.now() + seconds * 1000;
  let games = 0;
  await meter.during(() =>
    repeat(bench.matches, bench.matches, async () => {
      for (; performance.now() < end; games++) await bench.playGame();
    }),
  );
  return meter.rates(games * DRAW.length);
}
