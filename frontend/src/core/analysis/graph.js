import { t } from '../ui/texts.js';

/** @import { Move } from './moves.js' */

const NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Who was ahead: seat 0 above the middle, and seat 1 below. A tap picks a move.
 * @param {Move[]} moves
 * @param {(index: number) => void} pick
 */
export function graphOf(moves, pick) {
  const points = moves.map(({ lead }, index) => `${index + 1} ${-lead}`);
  const svg = shape('svg', {
    class: 'analysis-graph',
    viewBox: `0 -1.25 ${moves.length + 0.5} 2.5`,
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': t('analysis.graph'),
  });
  const cursor = shape('path', { class: 'cursor' });
  svg.append(
    shape('path', { class: 'area', d: `M0 0L${points.join('L')}V0z` }),
    shape('path', { class: 'line', d: `M0 0L${points.join('L')}` }),
    cursor,
    // A round cap stays a dot however the graph is stretched.
    ...moves.flatMap(({ verdict }, index) =>
      verdict === 'good' ? [] : [shape('path', { class: `dot ${verdict}`, d: `M${points[index]}h0.001` })],
    ),
  );
  svg.addEventListener('click', ({ clientX }) => {
    const { left, width } = svg.getBoundingClientRect();
    pick(Math.round(((clientX - left) / width) * (moves.length + 0.5)) - 1);
  });
  return { element: svg, mark: (/** @type {number} */ index) => cursor.setAttribute('d', `M${index + 1} -2V2`) };
}
