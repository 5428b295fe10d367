import { make } from '../../../core/ui/dom.js';
import { goalIcon } from '../art/icons.js';
import { describeGoal } from '../describe.js';

/** @import { Goal } from '../types.js' */

/**
 * What is still to do, in pictures and words.
 * @param {Goal[]} goals
 * @param {number[]} [done]
 */
export function goalList(goals, done = []) {
  const items = goals.flatMap((goal, index) => {
    const left = goal.count - (done[index] ?? 0);
    return left > 0 ? make('li', {}, goalIcon(goal), describeGoal(goal, left)) : [];
  });
  return make('ul', { className: 'm3-chips' }, ...items);
}
