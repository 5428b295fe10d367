import { api } from '../net/http.js';
import { copy } from '../ui/copy.js';
import { find, icon, loadSheet, make, setText } from '../ui/dom.js';
import { popup } from '../ui/popup.js';
import { t } from '../ui/texts.js';
import { graphOf } from './graph.js';
import { retryAddress, turningPoint } from './moves.js';

/** @import { GameView } from '../contract.js' */
/** @import { Snapshot } from '../net/wire.js' */
/** @import { Move } from './moves.js' */

const ASK_AGAIN_MS = 400;
const SIGNS = { good: '', mistake: '?', losing: '??' };

const styled = loadSheet(new URL('panel.css', import.meta.url));

/**
 * @param {string} room
 * @param {() => boolean} isWanted
 */
async function load(room, isWanted) {
  while (isWanted()) {
    /** @type {{ moves?: Move[], record: string }} */
    const { moves, record } = await api(`/api/rooms/${room}/analysis`);
    if (moves) return { moves, record };
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  return null;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(name, label, onclick) {
  const button = make('button', { className: 'tool', type: 'button', title: label, onclick }, icon(name));
  button.setAttribute('aria-label', label);
  return button;
}

/** @param {string} record */
function showRecord(record) {
  const text = make('textarea', { readOnly: true, rows: 6, value: record, className: 'analysis-record' });
  text.setAttribute('aria-label', t('analysis.record'));
  const onclick = async () => setText(button, t((await copy(text)) ? 'share.copied' : 'share.selected'));
  const button = make('button', { className: 'button primary', type: 'button', onclick }, t('share.copy'));
  popup(t('analysis.record'), text, button);
}

/**
 * @param {Move[]} moves
 * @param {number} index
 */
function wordsOn(moves, index) {
  const { verdict, notation, bestNotation, seat } = moves[index];
  const wasLost = moves[index - 1]?.lead === (seat === 0 ? -1 : 1);
  return t(`analysis.${wasLost ? 'hopeless' : verdict}`, `${index + 1}. ${notation}`, bestNotation);
}

/**
 * Takes the end screen's place, at the move that decided the game. Returns what closes it, unless it was no longer wanted.
 * @param {Snapshot} state
 * @param {GameView} game
 * @param {() => boolean} isWanted
 */
export async function openAnalysis(state, game, isWanted) {
  const [found] = await Promise.all([load(state.room, isWanted), styled]);
  if (!found || found.moves.length === 0 || !isWanted()) return null;
  const { moves, record } = found;
  let shown = 0;

  const graph = graphOf(moves, show);
  const sides = [0, 1].map((seat) => make('img', { alt: '', src: game.badge?.(seat) ?? '' }));
  const words = make('p', { className: 'analysis-words' });
  words.setAttribute('role', 'status');
  const buttons = moves.map(({ verdict, notation }, index) =>
    make(
      'button',
      { className: verdict, type: 'button', onclick: () => show(index) },
      make('small', {}, String(index + 1)),
      ` ${notation}${SIGNS[verdict]}`,
    ),
  );
  const list = make('div', { className: 'analysis-moves' }, ...buttons);
  list.setAttribute('role', 'group');
  list.setAttribute('aria-label', t('analysis.moves'));
  const retry = make('a', { className: 'button primary' }, t('analysis.retry'));
  const panel = make(
    'section',
    { className: 'card analysis', tabIndex: -1 },
    make('div', { className: 'analysis-chart' }, ...sides, graph.element),
    make(
      'div',
      { className: 'analysis-row' },
      tool('step-back', t('analysis.back'), () => show(shown - 1)),
      words,
      tool('step', t('analysis.forward'), () => show(shown + 1)),
    ),
    list,
    make(
      'div',
      { className: 'analysis-row' },
      tool('copy', t('analysis.record'), () => showRecord(record)),
      retry,
      tool('close', t('popup.close'), close),
    ),
  );
  panel.setAttribute('aria-label', t('analysis.title'));

  /** @param {number} index */
  function show(index) {
    shown = Math.max(0, Math.min(moves.length - 1, index));
    const { verdict, best } = moves[shown];
    game.review?.({ count: shown + 1, verdict, best });
    graph.mark(shown);
    setText(words, wordsOn(moves, shown));
    words.dataset.verdict = verdict;
    retry.href = retryAddress(moves, shown, state);
    for (const [place, button] of buttons.entries()) button.setAttribute('aria-current', String(place === shown));
    buttons[shown].scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (document.querySelector('dialog[open]') || event.altKey || event.metaKey || !(way || event.key === 'Escape'))
      return;
    if (way) show(shown + way);
    else close();
    event.preventDefault();
    event.stopPropagation();
  }

  function close() {
    if (!panel.isConnected) return;
    window.removeEventListener('keydown', onKey, { capture: true });
    panel.remove();
    find('#room').classList.remove('analysing');
    game.review?.(null);
    find('#ending-title').focus({ preventScroll: true });
  }

  find('#ending').after(panel);
  find('#room').classList.add('analysing');
  window.addEventListener('keydown', onKey, { capture: true });
  show(turningPoint(moves, state));
  panel.focus({ preventScroll: true });
  return close;
}
