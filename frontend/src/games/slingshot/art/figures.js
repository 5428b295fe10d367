// Birds and pigs as elements of a page, which a style sheet can move.

import { painting } from '../widgets.js';
import { BIRDS, paintBird } from './birds.js';
import { paintPigBody } from './pigs.js';

/** @import { BirdKind } from '../level.js' */
/** @import { BirdMood } from './birds.js' */
/** @import { PigMood } from './pigs.js' */

/** The body takes this share of a figure's side; the rest is for tails, crests and ears. */
const BODY = 0.46;

/**
 * @param {BirdKind} kind
 * @param {BirdMood} mood
 * @param {number} side in CSS pixels
 */
export const birdFigure = (kind, mood, side) =>
  painting(side, side, (pen) => {
    const scale = (side * BODY) / 2 / BIRDS[kind].radius;
    pen.transform(scale, 0, 0, scale, side / 2, side / 2);
    paintBird(pen, kind, mood);
  });

/**
 * @param {{ r: number, helmet: boolean }} pig its radius gives it a moustache or a crown, but not its size
 * @param {PigMood} mood
 * @param {number} side in CSS pixels
 */
export const pigFigure = (pig, mood, side) =>
  painting(side, side, (pen) => {
    const scale = (side * BODY) / 2 / pig.r;
    pen.transform(scale, 0, 0, scale, side / 2, side / 2);
    paintPigBody(pen, pig, mood, mood === 'hurt' ? 2 : 0);
  });
