/** @import { Step } from '../net/wire.js' */

/**
 * For each step of a run, the milliseconds since its first move, less any in which the server was down. Earlier steps have none.
 * @param {Step[]} steps
 */
export function timesOf(steps) {
  let start = Number.POSITIVE_INFINITY;
  return steps.map(({ at, mover, events }) => {
    if (mover !== undefined) start = Math.min(start, at);
    for (const event of events) if (event.type === 'resumed') start += event.gapMs;
    return Math.max(0, at - start);
  });
}

/**
 * The version that a run had reached so long after its first move. Before that move, it is the deal.
 * @param {number[]} times
 * @param {number | null} elapsedMs
 */
export const versionAt = (times, elapsedMs) => (elapsedMs === null ? 1 : times.filter((ms) => ms <= elapsedMs).length);
