import { setTimeout as sleep } from 'node:timers/promises';
import { rssKiB } from '../harness/meters.mjs';
import { percentile, repeat, round } from '../harness/tasks.mjs';
import { startMix } from './mix.mjs';

const STARTS = 3;

/** A small host: its memory while about 40 players play every game, and then the time from a start to the first page. */
export async function run({ servers, port, seconds }) {
  const mix = startMix(port);
  await sleep(seconds * 1000);
  const rssMiB = round(rssKiB(servers.pids) / 1024, 0);
  const played = await mix.stop();
  const starts = await repeat(STARTS, 1, async () => {
    await servers.kill('SIGTERM');
    const began = performance.now();
    await servers.start();
    const page = await fetch(`http://127.0.0.1:${port}/`);
    if (!page.ok) throw new Error(`the home page answered ${page.status}`);
    await page.text();
    return performance.now() - began;
  });
  return { rssMiB, firstPageMs: round(percentile(starts, 0.5), 0), played };
}
