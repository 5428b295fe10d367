import { api, codeOf } from '../../core/net/http.js';
import { make } from '../../core/ui/dom.js';
import { errorText, formatNumber, t } from '../../core/ui/texts.js';
import { chartOf } from './chart.js';
import { formatSize, formatTime } from './format.js';
import { button } from './icons.js';
import { RANKED_SIDES } from './sizes.js';

/** @typedef {{ timeMs: number | null, averageOf5Ms: number | null }} Attempt */
/** @typedef {{ latestMs: number | null, bestMs: number | null }} Averages */

/**
 * @typedef {object} History
 * @property {number} attempts
 * @property {number} ownAttempts without those brought from a guest, which share no average with the player's next
 * @property {number} successes
 * @property {number | null} bestMs
 * @property {number | null} bestTiebreak the fewest moves
 * @property {Averages} averageOf5
 * @property {Averages} averageOf12
 * @property {(Attempt & { startedAt: number })[]} latest
 */

/**
 * @param {number} side
 * @returns {Promise<History>}
 */
export const loadHistory = (side) => api(`/api/me/history/sliding-${side}x${side}-ao5`);

/** @type {(label: string, value: string, aside?: string) => HTMLElement} */
const figure = (label, value, aside = '') =>
  make('div', {}, make('span', {}, label), make('strong', {}, value), make('span', {}, aside));

/** @type {(count: number, averages: Averages) => HTMLElement} */
const average = (count, { latestMs, bestMs }) =>
  figure(t('sliding.history.average', count), formatTime(latestMs), t('sliding.history.best-of', formatTime(bestMs)));

/** @type {(history: History, side: number, width: number) => Node[]} */
function partsOf(history, side, width) {
  const { attempts, successes, bestMs, bestTiebreak } = history;
  const href = `/play/sliding/ranked?rows=${side}&cols=${side}`;
  const play = make('a', { className: 'button', href }, t('sliding.history.play', side));
  if (attempts === 0) {
    const podium = make('img', {
      alt: '',
      width: 160,
      height: 110,
      src: new URL('../../core/art/podium.svg', import.meta.url).href,
    });
    return [make('div', { className: 'empty' }, podium, make('p', {}, t('sliding.history.empty')), play)];
  }
  const figures = [
    figure(t('sliding.history.best'), formatTime(bestMs), t('sliding.history.solved', successes, attempts)),
    figure(t('sliding.history.fewest'), bestTiebreak === null ? '–' : formatNumber(bestTiebreak)),
    average(5, history.averageOf5),
    average(12, history.averageOf12),
  ];
  const legend = make('p', { className: 'sl-aside' }, t('sliding.history.legend'));
  return [make('div', { className: 'sl-figures' }, ...figures), chartOf(history.latest, width), legend, play];
}

/** The player's own ranked runs, a size at a time. It opens on the size last played. */
export function historyCard() {
  const body = make('div', { className: 'sl-form' }, make('span', { className: 'spinner' }));
  const switches = make('div', { className: 'sl-switch' });
  Promise.all(RANKED_SIDES.map(loadHistory)).then(
    (histories) => {
      /** @param {number} chosen */
      const show = (chosen) => {
        for (const [index, element] of [...switches.children].entries())
          element.setAttribute('aria-pressed', String(index === chosen));
        body.replaceChildren(...partsOf(histories[chosen], RANKED_SIDES[chosen], body.clientWidth));
      };
      switches.append(
        ...RANKED_SIDES.map((side, index) => button('', () => show(index), formatSize({ rows: side, cols: side }))),
      );
      const playedAt = histories.map(({ latest }) => latest.slice(-1)[0]?.startedAt ?? 0);
      const newest = Math.max(...playedAt);
      show(newest ? playedAt.indexOf(newest) : RANKED_SIDES.indexOf(4));
    },
    (error) => body.replaceChildren(make('p', { className: 'error' }, errorText(codeOf(error)))),
  );
  return make(
    'section',
    { className: 'card sl-card', id: 'history' },
    make('h2', {}, t('sliding.history')),
    switches,
    body,
  );
}
