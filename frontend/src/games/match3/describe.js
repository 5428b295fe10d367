// The game in words, for the mirror and the live region.

import { t } from '../../core/ui/texts.js';
import { isTrial } from './run.js';

/** @import { Board, Cell, Goal, Move, Run, Threat } from './types.js' */

/** @param {number} colour */
export const gemName = (colour) => t('match3.gems').split('|')[colour];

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
  return parts.join(t('match3.comma')) || t('match3.empty');
}

/**
 * @param {Board & { threat?: Threat }} board
 * @param {number} cell
 */
export function describeCell({ cols, cells, threat }, cell) {
  const parts = [describeContents(cells[cell]), ...(threat?.cells.includes(cell) ? [t('match3.boss.marked')] : [])];
  return t('match3.cell', Math.floor(cell / cols) + 1, (cell % cols) + 1, parts.join(t('match3.comma')));
}

/**
 * @param {Board} board
 * @param {Move} move
 */
export const describeHint = (board, { from, to }) =>
  t('match3.said.hint', describeCell(board, from), describeCell(board, to));

/**
 * What a run with goals is called: its place, if it has a number, and its name.
 * @param {Run} run
 */
export function titleOf({ level, boss, riddle }) {
  if (boss) return [t(`match3.boss.${boss.id}`)];
  if (riddle) return [t(`match3.riddle.${riddle.id}`)];
  if (!level) return [];
  return isTrial(level)
    ? [t('match3.week.trial', level.number), t(`match3.week.theme.${level.chapter}`)]
    : [t('match3.level', level.number), t(`match3.level.${level.id}`)];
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
    run.movesLeft === null ? '' : t('match3.said.moves', run.movesLeft),
    goals.length ? t('match3.said.goals', goals.join(t('match3.comma'))) : '',
    run.threat ? t('match3.said.threat', run.threat.inMoves) : '',
    run.threat?.weakColour === undefined ? '' : t('match3.said.weak', gemName(run.threat.weakColour)),
  ].join(' ');
}
