import { latencyOf } from '../harness/bench.mjs';
import { heapKiB, Meter } from '../harness/meters.mjs';
import { round } from '../harness/tasks.mjs';

const MOVES_A_SECOND = 750;

/** The same flow of moves through a tenth of the sockets and then through all, each of them in a room. For Parlor alone. */
export async function run(bench) {
  await bench.warmUp();
  const [pid] = bench.servers.pids;
  const emptyKiB = await heapKiB(pid);
  const few = await bench.openMany(bench.matches / 10);
  const amongFew = await flow(bench, few);
  await bench.finishAll(few, amongFew.turns);
  const all = await bench.openMany(bench.matches);
  const amongAll = await flow(bench, all);
  const fullKiB = await heapKiB(pid);
  return {
    amongFew,
    amongAll,
    heapMiB: round(fullKiB / 1024),
    heapKiBPerSocket: round((fullKiB - emptyKiB) / amongAll.sockets),
    cpuGrowth: round(amongAll.serverCpuUsPerMove / amongFew.serverCpuUsPerMove, 2),
  };
}

/** Stops before the last move, so that neither flow pays for results. */
async function flow(bench, table) {
  const intervalMs = (table.length / MOVES_A_SECOND) * 1000;
  const turns = Math.min(8, Math.ceil((bench.seconds * 1000) / intervalMs));
  const meter = new Meter(bench.servers);
  let latencies;
  await meter.during(async () => {
    latencies = await bench.pace(table, turns, intervalMs);
  });
  return { sockets: 2 * table.length, turns, ...meter.rates(latencies.length), ...latencyOf(latencies) };
}
