// The small parts that the game's pages share.

import { keepPainted } from '../../core/stage/stage.js';
import { make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';

/** @import { Pen } from '../../core/stage/stage.js' */

const NAMESPACE = 'http://www.w3.org/2000/svg';
const PATHS = {
  star: 'M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z',
  fast: 'M4 6v12l8-6zM13 6v12l8-6z',
  phone: 'M8 2.5h8A1.5 1.5 0 0 1 17.5 4v16a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 20V4A1.5 1.5 0 0 1 8 2.5zM11 18h2',
  closer: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5l5 5M8 10.5h5M10.5 8v5',
  further: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5l5 5M8 10.5h5',
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  redo: 'M16 5l4.5 4.5L16 14M20 9.5H9.5a5 5 0 0 0 0 10H14',
  duplicate: 'M9 9h11v11H9zM5 15H4V4h11v1',
  delete: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5',
  snap: 'M5 4v8a7 7 0 0 0 14 0V4h-4v8a3 3 0 0 1-6 0V4zM5 8h4M15 8h4',
  select: 'M6 3v16l4.5-4 2.5 6 3-1.5-2.5-5.5H19z',
};

/** @typedef {keyof typeof PATHS} GlyphName */

/** @param {GlyphName} name */
export function glyph(name) {
  const svg = document.createElementNS(NAMESPACE, 'svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(NAMESPACE, 'path')).setAttribute('d', PATHS[name]);
  return svg;
}

/**
 * A button with a picture and no words. A pointer leaves it unfocused, so that Space goes on to the game.
 * @param {Node} picture
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} run
 */
export function pictureButton(picture, label, run) {
  const button = make('button', { className: 'button square', type: 'button', title: label }, picture);
  button.setAttribute('aria-label', label);
  button.addEventListener('click', (event) => {
    if (event.detail > 0) button.blur();
    run(event);
  });
  return button;
}

/**
 * @param {number} earned
 * @param {number} [possible]
 */
export function starRow(earned, possible = 3) {
  const stars = Array.from({ length: possible }, () => glyph('star'));
  for (const star of stars.slice(0, earned)) star.classList.add('earned');
  const row = make('span', { className: 'sg-stars' }, ...stars);
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', t('slingshot.stars', earned));
  return row;
}

/**
 * A still picture, which the style sheet may show at up to this size.
 * @param {number} width
 * @param {number} height
 * @param {(pen: Pen) => void} paint
 */
export function painting(width, height, paint) {
  const density = Math.max(1.5, Math.min(2, devicePixelRatio));
  const canvas = make('canvas', { width: width * density, height: height * density });
  canvas.setAttribute('aria-hidden', 'true');
  return keepPainted(canvas, (pen) => {
    pen.scale(density, density);
    paint(pen);
  });
}
