// The game in words, for the mirror and the live region.

import { plural, t } from '../../core/ui/texts.js';

/** @import { Board, Cell, Goal, Run } from './types.js' */

/** @param {number} colour */
const gemName = (colour) => t('match3.gems').split('|')[colour];

/** @param {Cell} cell */
export function describeContents(cell) {
  const { piece, hole } = cell;
  const parts = hole ? [t('match3.hole')] : [];
  if (piece && piece.colour !== null) parts.push(gemName(piece.colour));
  if (piece?.special) parts.push(t(`match3.special.${piece.special}`));
  if (piece?.stone) parts.push(t('match3.stone'));
  for (const obstacle of /** @type {const} */ (['ice', 'chain', 'jelly'])) {
    if (cell[obstacle]) parts.push(t(`match3.obstacle.${obstacle}`, cell[obstacle]));
  }
  return parts.join(t('match3.comma'));
}

/**
 * @param {Board} board
 * @param {number} cell
 */
export function describeCell({ cols, cells }, cell) {
  return t('match3.cell', Math.floor(cell / cols) + 1, (cell % cols) + 1, describeContents(cells[cell]));
}

/**
 * @param {Goal} goal
 * @param {number} [count]
 */
export function describeGoal(goal, count = goal.count) {
  return t(`match3.goal.${goal.kind}`, count, gemName(goal.colour ?? 0));
}

/**
 * @param {Run} run
 * @param {number} gained points
 */
export function describeStanding(run, gained) {
  const goals = run.goals.flatMap((goal, index) =>
    run.done[index] < goal.count ? describeGoal(goal, goal.count - run.done[index]) : [],
  );
  return [
    t('match3.said.score', gained, run.score),
    run.movesLeft === null ? '' : plural('match3.said.moves', run.movesLeft),
    goals.length ? t('match3.said.goals', goals.join(t('match3.comma'))) : '',
  ].join(' ');
}
