import { make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { askSolver } from '../../features/slidingsolver/solver.js';
import { formatPace, formatTime } from './format.js';
import { loadHistory } from './history.js';

/** @import { Ending } from '../../core/contract.js' */
/** @import { View } from './run.js' */

/** The sides of the boards whose shortest solution the solver can find. */
const SOLVED_EXACTLY = [2, 3, 4];

/**
 * @param {View} view
 * @param {boolean} isMine
 */
async function comparison({ rows, cols, deal, moves, helped, movesBeforeSolution }, isMine) {
  const { length, optimal } = await askSolver({ rows, cols, tiles: deal });
  if (movesBeforeSolution !== undefined)
    return t(`sliding.solver.${optimal ? 'shortest' : 'short'}`, t('sliding.count', length));
  if (optimal && length === moves && !helped) return t('sliding.end.perfect');
  if (!optimal && length >= moves) return t('sliding.end.unbeaten');
  return t(`sliding.end.${optimal ? 'shortest' : 'short'}${isMine ? '' : '.watched'}`, moves, length);
}

/** @param {number} side */
async function averages(side) {
  const { ownAttempts, averageOf5, averageOf12 } = await loadHistory(side);
  if (ownAttempts < 5) return t('sliding.end.averages.soon', ownAttempts);
  return t('sliding.end.averages', formatTime(averageOf5.latestMs), formatTime(averageOf12.latestMs));
}

/**
 * Filled in when the solver answers, and left empty if it does not.
 * @param {HTMLElement} line
 * @param {Promise<string>} text
 */
function eventually(line, text) {
  text.then(
    (words) => line.replaceChildren(words),
    () => line.remove(),
  );
  return line;
}

/**
 * What the end screen says of a run.
 * @param {View} view
 * @param {{ isMine: boolean, isRanked: boolean, asksSolver: boolean }} terms
 * @returns {Ending}
 */
export function summaryOf(view, { isMine, isRanked, asksSolver }) {
  const { rows, cols, moves, timeMs, startedAt, movesBeforeSolution } = view;
  const extra = make('div', { className: 'sl-summary' });
  if (asksSolver && timeMs !== null && rows === cols && SOLVED_EXACTLY.includes(rows))
    extra.append(eventually(make('p', {}, t('sliding.end.searching')), comparison(view, isMine)));
  if (isMine && isRanked && startedAt !== null)
    extra.append(eventually(make('a', { href: '/play/sliding#history' }, t('sliding.history')), averages(rows)));
  if (timeMs === null) return { title: t('sliding.end.unsolved'), detail: t('sliding.count', moves), extra };
  if (movesBeforeSolution !== undefined) {
    const after = t('sliding.end.shown.after', t('sliding.count', movesBeforeSolution));
    return {
      title: t('sliding.end.shown'),
      mood: 'drawn',
      detail: movesBeforeSolution ? after : t('sliding.end.shown.at-once'),
      extra,
    };
  }
  return {
    title: t('sliding.end.solved'),
    score: { value: timeMs, format: (ms) => (ms < 60_000 ? t('sliding.seconds', formatTime(ms)) : formatTime(ms)) },
    detail: t('sliding.end.detail', t('sliding.count', moves), formatPace(moves, timeMs)),
    extra,
    formatValue: formatTime,
  };
}
