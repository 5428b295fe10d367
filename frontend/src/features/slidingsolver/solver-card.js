import { make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { clack } from '../../games/sliding/audio.js';
import { Board } from '../../games/sliding/board.js';
import { Playback } from '../../games/sliding/playback.js';
import { blankOf, isSolved, slid } from '../../games/sliding/position.js';
import { askSolver, solverErrorText } from './solver.js';

/** @import { Solution } from './solver.js' */

const EXAMPLE = { rows: 4, cols: 4, tiles: [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12] };
const EXAMPLE_TEXT = '5 1 7 3\n9 2 11 4\n13 6 15 8\n_ 10 14 12';

/** @param {Solution} solution */
function tilesInOrder(solution) {
  let { tiles } = solution;
  return solution.cells.map((cell) => {
    const tile = tiles[cell];
    tiles = slid({ ...solution, tiles }, cell);
    return tile;
  });
}

/** @param {Solution} solution */
function answerTo(solution) {
  const { rows, cols, tiles, length, optimal } = solution;
  if (length === 0) return [make('strong', {}, t('sliding.solver.solved'))];
  const verdict = t(`sliding.solver.${optimal ? 'shortest' : 'short'}`, t('sliding.count', length));
  const order = make(
    'p',
    { className: 'sl-order', tabIndex: 0 },
    t('sliding.solver.order', tilesInOrder(solution).join(' ')),
  );
  const href = `/play/sliding/practice?rows=${rows}&cols=${cols}&tiles=${tiles.join()}`;
  return [make('strong', {}, verdict), order, make('a', { className: 'button', href }, t('sliding.solver.play'))];
}

/** Solves any board that is typed in, and plays the solution. */
export function solverCard() {
  const table = make('div', { className: 'sl-solver-table' });
  const board = new Board(table, { isPlain: true });
  board.deal(EXAMPLE);
  const playback = new Playback((cell) => {
    board.show({ ...board.position, tiles: slid(board.position, cell) });
    clack(1, isSolved(board.position) ? 1 : 0.3);
    return true;
  });
  const text = make('textarea', { id: 'typed-board', rows: 5, spellcheck: false, value: EXAMPLE_TEXT });
  const solve = make('button', { className: 'button primary', type: 'submit' }, t('sliding.solver.solve'));
  const answer = make('div', { className: 'sl-form sl-answer' });
  answer.setAttribute('role', 'status');
  const label = make('label', { htmlFor: text.id }, t('sliding.solver.label'));
  const form = make('form', { className: 'sl-form' }, label, text, solve, answer);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (solve.classList.contains('busy')) return;
    solve.classList.add('busy');
    playback.close();
    answer.replaceChildren(t('sliding.end.searching'));
    try {
      const solution = await askSolver({ board: text.value });
      board.deal(solution);
      answer.replaceChildren(...answerTo(solution));
      if (solution.length > 0) playback.open(blankOf(solution), solution);
    } catch (error) {
      answer.replaceChildren(make('p', { className: 'error' }, solverErrorText(error)));
    } finally {
      solve.classList.remove('busy');
    }
  });
  const halves = make(
    'div',
    { className: 'sl-halves' },
    form,
    make('div', { className: 'sl-form' }, table, playback.element),
  );
  return make('section', { className: 'card sl-card', id: 'solver' }, make('h2', {}, t('sliding.solver')), halves);
}
