// Runs the workloads that have peers, three times over and in turn, and prints the median of each figure.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { percentile, round } from './harness/tasks.mjs';

const ROUNDS = 3;
const FIGURES = {
  busy: ['movesPerSecond', 'serverCpuUsPerMove', 'coldMovesPerSecond', 'coldServerCpuUsPerMove', 'driverCores'],
  paced: ['p50Ms', 'p99Ms', 'serverCpuUsPerMove', 'bytesPerMove'],
  burst: ['lastEndMs', 'lastScreenMs', 'bystanderMs', 'bystanderMidGameMs', 'worstBystanderMs'],
};
const RUNS = [
  { label: 'Parlor, sockets kept', args: ['parlor', 'busy', 'paced', 'burst', '--reuse'] },
  { label: 'Parlor, sockets reopened', args: ['parlor', 'busy'] },
  { label: 'Colyseus', args: ['colyseus', 'busy', 'paced'] },
  { label: 'Colyseus, no heartbeat', args: ['colyseus', 'paced'], env: { HEARTBEAT: 'off' } },
  { label: 'boardgame.io', args: ['boardgame', 'busy', 'paced'] },
  { label: 'bare ws, sockets kept', args: ['ws', 'busy', 'paced', '--reuse'] },
];

/** The arguments, if there are any, name the servers to run. */
const chosen = RUNS.filter(({ args }) => process.argv.length === 2 || process.argv.includes(args[0]));
const results = new Map(chosen.map((run) => [run, []]));
for (let turn = 0; turn < ROUNDS; turn++) {
  for (const run of chosen) {
    const env = { ...process.env, ...run.env };
    const lines = execFileSync(process.execPath, [join(import.meta.dirname, 'driver.mjs'), ...run.args], { env });
    process.stderr.write(lines);
    results.get(run).push(
      ...String(lines)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    );
  }
}

for (const [workload, figures] of Object.entries(FIGURES)) {
  const median = (run, figure) =>
    round(
      percentile(
        results
          .get(run)
          .filter((result) => result.workload === workload)
          .map((result) => result[figure]),
        0.5,
      ),
      2,
    );
  const rows = chosen.filter(({ args }) => args.includes(workload));
  console.log(workload);
  console.table(
    Object.fromEntries(
      rows.map((run) => [run.label, Object.fromEntries(figures.map((name) => [name, median(run, name)]))]),
    ),
  );
}
