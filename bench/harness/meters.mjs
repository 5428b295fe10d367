// What Linux and the JDK can tell of a running server.
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { round, sum } from './tasks.mjs';

const MICROS_PER_TICK = 1e6 / Number(execFileSync('getconf', ['CLK_TCK']));

const statusOf = (pid, field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);

export const rssKiB = (pids) => sum(pids.map((pid) => statusOf(pid, 'VmRSS')));
export const threads = (pids) => sum(pids.map((pid) => statusOf(pid, 'Threads')));

/** User and system time, of all threads. */
function cpuMicros(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MICROS_PER_TICK;
}

/** The live objects of a JVM, after a full collection. */
export async function heapKiB(pid) {
  const { stdout } = await promisify(execFile)('jcmd', [pid, 'GC.class_histogram'], { maxBuffer: 1 << 26 });
  return Number(/Total\s+\d+\s+(\d+)/.exec(stdout)[1]) / 1024;
}

/** TCP payload so far, in both directions, for each open socket of the server. */
export function socketBytes(ports) {
  const filter = ports.map((port) => `src 127.0.0.1:${port}`).join(' or ');
  const table = String(execFileSync('ss', ['-HOtin', 'state', 'established', filter], { maxBuffer: 1 << 28 }));
  const bytesIn = (row) => sum([...row.matchAll(/bytes_(?:acked|received):(\d+)/g)].map((found) => Number(found[1])));
  return new Map(
    table
      .trim()
      .split('\n')
      .map((row) => [row.split(/\s+/).slice(2, 4).join(), bytesIn(row)]),
  );
}

/** Adds up the time that passes, and that is spent, while work runs inside it. */
export class Meter {
  constructor(servers) {
    this.servers = servers;
    this.used = { server: 0, driver: 0, wall: 0 };
  }

  read() {
    return {
      server: sum(this.servers.pids.map(cpuMicros)),
      driver: cpuMicros(process.pid),
      wall: performance.now() * 1000,
    };
  }

  async during(work) {
    const before = this.read();
    await work();
    const after = this.read();
    for (const key in this.used) this.used[key] += after[key] - before[key];
  }

  rates(moves) {
    const { server, driver, wall } = this.used;
    return {
      moves,
      movesPerSecond: round((moves / wall) * 1e6, 0),
      serverCpuUsPerMove: round(server / moves),
      serverCores: round(server / wall, 2),
      driverCores: round(driver / wall, 2),
      rssMiB: round(rssKiB(this.servers.pids) / 1024),
    };
  }
}
