import { setTimeout as sleep } from 'node:timers/promises';
import { DRAW, latencyOf } from '../harness/bench.mjs';
import { Meter, rssKiB, socketBytes } from '../harness/meters.mjs';
import { round } from '../harness/tasks.mjs';

/** One move a match a second. Finished matches are replaced outside the meter. */
export async function run(bench) {
  const { servers, matches } = bench;
  await bench.playGame();
  await sleep(500);
  const idleKiB = rssKiB(servers.pids);
  const meter = new Meter(servers);
  let latencies = [];
  let bytes = 0;
  let connectedKiB;
  let rates;
  for (let left = bench.seconds; left > 0; left -= DRAW.length) {
    const turns = Math.min(left, DRAW.length);
    const table = await bench.openMany(matches);
    if (!connectedKiB) {
      connectedKiB = rssKiB(servers.pids);
      await bench.warmUp();
    }
    await sleep(1000);
    const bytesBefore = socketBytes(servers.ports);
    await meter.during(async () => {
      latencies = latencies.concat(await bench.pace(table, turns));
    });
    for (const [socket, total] of socketBytes(servers.ports)) bytes += total - (bytesBefore.get(socket) ?? 0);
    rates = meter.rates(latencies.length);
    await bench.finishAll(table, turns);
  }
  return {
    ...rates,
    ...latencyOf(latencies),
    idleRssMiB: round(idleKiB / 1024),
    rssKiBPerConnection: round((connectedKiB - idleKiB) / (2 * matches)),
    bytesPerMove: round(bytes / latencies.length),
  };
}
