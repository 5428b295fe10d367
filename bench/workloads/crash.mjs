import { within } from '../harness/tasks.mjs';

const ACKNOWLEDGED = 4;

/** Four acknowledged moves in every match, SIGKILL and a restart; then each match must resume and be played out. */
export async function run(bench) {
  const table = await bench.openMany(bench.matches);
  await bench.pace(table, ACKNOWLEDGED, 0);
  if (bench.kills) {
    await bench.servers.kill();
    await bench.servers.start();
  }
  const resume = async (match) => {
    const marks = await match.resume();
    if (marks !== ACKNOWLEDGED) return `back with ${marks} of ${ACKNOWLEDGED} moves`;
    await bench.finish(match, ACKNOWLEDGED);
    return 'resumed';
  };
  const failed = (error) => `failed: ${error.message.replace(/"[^"]*"/g, '"..."')}`;
  const outcomes = {};
  for (const outcome of await Promise.all(table.map((match) => within(10_000, resume(match)).catch(failed)))) {
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  return { killed: bench.kills, outcomes };
}
