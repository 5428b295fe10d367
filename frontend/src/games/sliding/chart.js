import { t } from '../../core/ui/texts.js';
import { formatTime } from './format.js';
import { svg } from './icons.js';

/** @import { Attempt } from './history.js' */

const HEIGHT = 210;
const PLOT = { left: 46, right: 12, top: 30, bottom: HEIGHT - 12 };
const FAILURES_AT = 12;

/** @param {number} longestMs */
function gridStepMs(longestMs) {
  const power = 10 ** Math.floor(Math.log10(longestMs / 4));
  return power * ([1, 2, 5].find((factor) => factor * power * 4 >= longestMs) ?? 10);
}

/**
 * Times as dots, failed attempts as crosses above them, and the average of 5 as a line.
 * @param {Attempt[]} attempts
 * @param {number} width in CSS pixels
 */
export function chartOf(attempts, width) {
  const longestMs = Math.max(1000, ...attempts.map(({ timeMs }) => timeMs ?? 0));
  const stepMs = gridStepMs(longestMs);
  const steps = Math.ceil(longestMs / stepMs);
  const xOf = (/** @type {number} */ index) =>
    PLOT.left + ((index + 0.5) / attempts.length) * (width - PLOT.left - PLOT.right);
  const yOf = (/** @type {number} */ ms) => PLOT.bottom - (ms / (steps * stepMs)) * (PLOT.bottom - PLOT.top);
  const grid = Array.from({ length: steps + 1 }, (_, step) => step * stepMs).flatMap((ms) => [
    svg('path', { class: 'sl-grid', d: `M${PLOT.left} ${yOf(ms)}H${width - PLOT.right}` }),
    svg('text', { x: PLOT.left - 6, y: yOf(ms) + 4 }, t('sliding.seconds', ms / 1000)),
  ]);
  const line = attempts.map(({ averageOf5Ms: ms }, index) =>
    ms === null ? '' : `${attempts[index - 1]?.averageOf5Ms ? 'L' : 'M'}${xOf(index)} ${yOf(ms)}h0`,
  );
  const marks = attempts.map(({ timeMs }, index) =>
    timeMs === null
      ? svg('path', { class: 'sl-failure', d: `M${xOf(index) - 4} ${FAILURES_AT - 4}l8 8m0-8-8 8` })
      : svg('circle', { cx: xOf(index), cy: yOf(timeMs), r: 4 }, svg('title', {}, formatTime(timeMs))),
  );
  const label = t('sliding.history.chart', attempts.length);
  const attributes = { class: 'sl-chart', viewBox: `0 0 ${width} ${HEIGHT}`, role: 'img', 'aria-label': label };
  return svg('svg', attributes, ...grid, svg('path', { class: 'sl-average', d: line.join('') }), ...marks);
}
