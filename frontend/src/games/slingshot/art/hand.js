import { fill, inked, line, within } from './brush.js';

/** @import { Pen } from '../../../core/stage/stage.js' */

const GLOVE = 'M-6 5a6 6 0 0 1 12 0v15q9-5 11 3q9-3 10 5q8-1 8 7v8q0 9-7 15h-27q-7-7-17-20c-4-7 3-12 8-7l2 3z';

/**
 * A pointing glove, with its fingertip at the origin.
 * @param {Pen} pen
 */
export function paintHand(pen) {
  pen.translate(-3, 4);
  fill(pen, GLOVE, 'rgba(30,15,10,0.25)');
  pen.translate(3, -4);
  fill(pen, GLOVE, '#ffffff');
  within(pen, GLOVE, () => fill(pen, 'M40 26q-10 26-46 24v14h50z', '#d9e0f2'));
  line(pen, GLOVE, 2.4);
  line(pen, 'M6 20v10M17 23v9M27 28v7', 1.8);
  inked(pen, 'M0 56h29a3 3 0 0 1 0 9h-29a3 3 0 0 1 0-9z', '#ffc93c', 2.4);
}
