// Runs workloads in turn against one server, and prints one line of JSON for each. docs/performance.md describes them.
import { parseArgs } from 'node:util';
import { Bench } from './harness/bench.mjs';
import { within } from './harness/tasks.mjs';

const USAGE =
  'usage: node driver.mjs <parlor|colyseus|boardgame|ws> <busy|paced|burst|crash|crowd|gallery|soak|history|small|party>... [options]';
const DEFAULTS = {
  busy: { matches: 200, seconds: 60 },
  paced: { matches: 1000, seconds: 20 },
  burst: { matches: 500, seconds: 0 },
  crash: { matches: 100, seconds: 0 },
  crowd: { matches: 7500, seconds: 18 },
  gallery: { matches: 1000, seconds: 54 },
  soak: { matches: 200, seconds: 900 },
  history: { matches: 200, seconds: 9 },
  small: { matches: 0, seconds: 30 },
  party: { matches: 200, seconds: 30 },
};
const SPARE_SECONDS = 900;

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    port: { type: 'string', default: '18200' },
    // These two are for the first workload.
    matches: { type: 'string' },
    seconds: { type: 'string' },
    // Games that are played before anything is measured.
    warmup: { type: 'string', default: '25000' },
    // Keeps sockets between games, where the server can.
    reuse: { type: 'boolean', default: false },
    // For crash: the control, which only drops the sockets.
    'no-kill': { type: 'boolean', default: false },
  },
});
const [name, ...workloads] = positionals;
if (workloads.length === 0 || !workloads.every((workload) => DEFAULTS[workload])) throw new Error(USAGE);

process.env.NODE_ENV = 'production';
const bench = new Bench(await import(`./adapters/${name}.mjs`), {
  name,
  reuse: flags.reuse,
  port: Number(flags.port),
  warmup: Number(flags.warmup),
  kills: !flags['no-kill'],
});
const started = bench.servers.start();
let failed = false;
for (const [index, workload] of workloads.entries()) {
  const own = index === 0 ? flags : {};
  const size = {
    matches: Number(own.matches ?? DEFAULTS[workload].matches),
    seconds: Number(own.seconds ?? DEFAULTS[workload].seconds),
  };
  const { run } = await import(`./workloads/${workload}.mjs`);
  const running = started.then(() => run(Object.assign(bench, size)));
  const result = await within((size.seconds + SPARE_SECONDS) * 1000, running).catch((error) => ({
    error: error.message,
  }));
  console.log(JSON.stringify({ name, workload, reuse: flags.reuse, ...size, ...result }));
  failed = Boolean(result.error);
  if (failed) break;
}
await bench.servers.remove();
process.exit(failed ? 1 : 0);
