// Games that go on beside a burst. They run in a thread of their own, so that the driver's work is not in their times.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { open } from '../adapters/parlor.mjs';
import { DRAW } from '../harness/bench.mjs';

const MATCHES = 10;
const PAUSE_MS = 50;

let latencies = [];

// Each message is answered with the times of all moves since the one before.
parentPort.on('message', () => {
  parentPort.postMessage(latencies);
  latencies = [];
});

async function playOn() {
  for (;;) {
    const match = await open({ port: workerData.port, reuse: true });
    for (const [turn, cell] of DRAW.entries()) {
      await sleep(PAUSE_MS * (0.5 + Math.random()));
      const sent = performance.now();
      await match.move(turn % 2, cell);
      latencies.push({ ms: performance.now() - sent, ends: turn === DRAW.length - 1 });
    }
    await match.close();
  }
}

await Promise.all(Array.from({ length: MATCHES }, playOn));
