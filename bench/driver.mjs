// Runs one workload against one server, and prints one line of JSON. docs/performance.md describes them.
import { parseArgs } from 'node:util';
import { Bench } from './harness/bench.mjs';
import { within } from './harness/tasks.mjs';

const USAGE =
  'usage: node driver.mjs <parlor|colyseus|boardgame|ws> <busy|paced|burst|crash|crowd|gallery|soak|history> [options]';
const DEFAULTS = {
  busy: { matches: 200, seconds: 60 },
  paced: { matches: 1000, seconds: 20 },
  burst: { matches: 500, seconds: 0 },
  crash: { matches: 100, seconds: 0 },
  crowd: { matches: 7500, seconds: 18 },
  gallery: { matches: 1000, seconds: 54 },
  soak: { matches: 200, seconds: 900 },
  history: { matches: 200, seconds: 9 },
};
const SPARE_SECONDS = 900;

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    port: { type: 'string', default: '18200' },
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
const [name, workload] = positionals;
if (!DEFAULTS[workload]) throw new Error(USAGE);

process.env.NODE_ENV = 'production';
const settings = {
  name,
  workload,
  matches: Number(flags.matches ?? DEFAULTS[workload].matches),
  seconds: Number(flags.seconds ?? DEFAULTS[workload].seconds),
  reuse: flags.reuse,
};
const bench = new Bench(await import(`./adapters/${name}.mjs`), {
  ...settings,
  port: Number(flags.port),
  warmup: Number(flags.warmup),
  kills: !flags['no-kill'],
});
const { run } = await import(`./workloads/${workload}.mjs`);
const running = bench.servers.start().then(() => run(bench));
const result = await within((settings.seconds + SPARE_SECONDS) * 1000, running).catch((error) => ({
  error: error.message,
}));
await bench.servers.remove();
console.log(JSON.stringify({ ...settings, ...result }));
process.exit(result.error ? 1 : 0);
