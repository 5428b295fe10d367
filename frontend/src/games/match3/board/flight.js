// Things that fly between the board and the page round it. The browser moves them, so they cost the board no frames.

import { prefersStillness } from '../../../core/stage/motion.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Picture } from './picture.js' */

/**
 * Where a cell's middle lies in the window.
 * @param {Picture} picture
 * @returns {(cell: number) => Point}
 */
export function cellsInWindow(picture) {
  const { left, top, width } = picture.stage.canvas.getBoundingClientRect();
  const zoom = width / picture.stage.size.width;
  return (cell) => {
    const { x, y } = picture.centreOf(cell);
    return { x: left + x * zoom, y: top + y * zoom };
  };
}

/** @param {Element} element */
export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {HTMLElement} thing
 * @param {Point} from
 * @param {Point} to
 * @param {number} ms
 */
export function fly(thing, from, to, ms) {
  if (prefersStillness() || document.hidden) return;
  document.body.appendChild(thing).classList.add('m3-flying');
  const transform = [`translate(${from.x}px, ${from.y}px)`, `translate(${to.x}px, ${to.y}px) scale(0.7)`];
  thing.animate({ transform }, { duration: ms, easing: 'cubic-bezier(0.5, -0.2, 0.7, 1)' }).onfinish = () =>
    thing.remove();
}
