import { setTimeout as sleep } from 'node:timers/promises';

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const round = (number, digits = 1) => Number(number.toFixed(digits));

export const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];

export const within = (ms, promise) =>
  Promise.race([promise, sleep(ms).then(() => Promise.reject(new Error('timed out')))]);

/** Runs the task `count` times, `width` at once. */
export async function repeat(count, width, task) {
  const results = [];
  let started = 0;
  const lane = async () => {
    while (started++ < count) results.push(await task());
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}
