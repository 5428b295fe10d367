import { prefersStillness } from '../../../core/stage/motion.js';
import { CELL } from '../art/paths.js';
import { drawing, line, patch, shape } from '../art/svg.js';

/** @import { Move } from '../types.js' */
/** @import { Picture } from './picture.js' */

const GLOVE = [
  shape('#fff', 'M16 8a6 6 0 0 1 12 0v17q9-4 11 3 8-2 10 5 8 0 8 8 0 12-6 20H22Q12 50 4 39q-2-7 5-7 4 1 7 6z'),
  patch('#5b3fa028', 'M55 38q3 12-5 22H23l-4-5q30 4 36-17z'),
  line('#b9aed6', 1.6, 'M28 26v10M39 29v8M49 34v6'),
  shape('#2a9d8f', 'M20 59h33q3 5 0 10H20q-3-5 0-10z'),
];
const LOOP_MS = 1700;

/**
 * A hand that drags one gem onto the other, over and over, until it is removed.
 * @param {Picture} picture
 * @param {Move} move
 */
export function showHand(picture, move) {
  const { size, frame } = picture.stage;
  const [from, to] = [picture.centreOf(move.from), picture.centreOf(move.to)];
  const hand = frame.appendChild(drawing('m3-hand', '0 0 64 72', GLOVE));
  // It is a cell wide, so that shares of its own size are shares of a cell.
  hand.style.cssText = `left: ${(100 * from.x) / size.width}%; top: ${(100 * from.y) / size.height}%; width: ${(100 * CELL) / size.width}%`;
  /** @type {(share: number, scale: number) => string} */
  const at = (share, scale) =>
    `translate(${(100 * share * (to.x - from.x)) / CELL - 34}%, ${(100 * share * (to.y - from.y)) / 72 - 4}%) rotate(-14deg) scale(${scale})`;
  hand.style.transform = at(0.5, 1.1);
  if (!prefersStillness())
    hand.animate(
      [
        { transform: at(0, 1.5), opacity: 0 },
        { transform: at(0, 1.4), opacity: 1, offset: 0.12 },
        { transform: at(0, 1.1), offset: 0.28, easing: 'ease-in-out' },
        { transform: at(1, 1.1), offset: 0.66 },
        { transform: at(1, 1.3), opacity: 1, offset: 0.88 },
        { transform: at(1, 1.4), opacity: 0 },
      ],
      { duration: LOOP_MS, iterations: Infinity },
    );
  return hand;
}
