import { make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { optionsDialog, practiceDialog } from './dialogs.js';
import { formatSize } from './format.js';
import { button, toolButton } from './icons.js';
import { pictureChooser } from './picture-chooser.js';
import { RANKED_SIDES } from './sizes.js';

/** @import { Sliding } from './game.js' */

/**
 * The buttons beside the board. Returns what brings them up to date.
 * @param {Sliding} game
 */
export function startTools(game) {
  const { assistant, board, host } = game;
  const openPractice = practiceDialog((size) => game.open('practice', size));
  const sizes = RANKED_SIDES.map((side) => ({ rows: side, cols: side }));
  const ranked = sizes.map((size) => button('', () => game.open('ranked', size), formatSize(size)));
  const practice = button('', () => openPractice(board.position), t('sliding.mode.practice'));
  const switches = make('div', { className: 'sl-switch' }, ...ranked, practice);

  const deal = toolButton('deal', t(host.setDeal ? 'control.restart' : 'sliding.deal'), () => game.dealAgain());
  deal.classList.add('costly');
  deal.classList.toggle('primary', !host.setDeal);
  const undo = toolButton('undo', t('sliding.undo'), () => game.undo());
  const hint = toolButton('hint', t('sliding.hint'), () => assistant.ask('hint'));
  const solve = toolButton('solve', t('sliding.solve'), () => assistant.ask('solution'));
  const peek = toolButton('peek', t('sliding.peek'), () => game.peek(!board.peeking));
  const options = toolButton('options', t('sliding.options'), optionsDialog().open);
  const row = make('div', { className: 'sl-row sl-main' }, deal, undo, hint, solve, peek, options);
  const panel = make('div', { className: 'sl-tools' }, switches, row, assistant.playback.element, pictureChooser());
  if (host.isContest) {
    panel.replaceChildren(make('div', { className: 'sl-row sl-few' }, peek, options));
    peek.disabled = true;
  }
  host.tools.append(panel);

  return () => {
    const { state } = host.room;
    const { run } = game;
    if (!state || !run) return;
    const isRanked = state.mode === 'ranked';
    panel.hidden = state.seat === null;
    switches.hidden = assistant.isPlayingBack || Boolean(host.setDeal);
    row.hidden = assistant.isPlayingBack;
    for (const [index, element] of ranked.entries())
      element.setAttribute('aria-pressed', String(isRanked && run.shown.rows === RANKED_SIDES[index]));
    practice.setAttribute('aria-pressed', String(!isRanked));
    peek.disabled = false;
    peek.setAttribute('aria-pressed', String(board.peeking));
    deal.classList.toggle('busy', game.dealing !== null);
    hint.classList.toggle('busy', assistant.awaited === 'hint');
    solve.classList.toggle('busy', assistant.awaited === 'solution');
    for (const help of [undo, hint, solve]) {
      help.disabled = run.isOver || run.isSolved || (help === undo && run.shown.undoCells.length === 0);
      help.hidden = host.isAtStake();
      help.title = run.confirmed.unranked ? '' : t('sliding.costs-rank');
    }
  };
}
