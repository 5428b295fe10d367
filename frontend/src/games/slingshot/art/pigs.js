// A pig is drawn with a body of radius 20, looking towards the sling, and then scaled to its size.

import { fill, INK, inked, line, oval, within } from './brush.js';

/** @import { Pen } from '../../../core/stage/stage.js' */

/** @typedef {'calm' | 'blink' | 'scared' | 'hurt' | 'smug'} PigMood */

const BODY = oval(0, 0, 20.5, 19.5);
const SKIN = '#ffb0bd';
const SHADED = '#ec8299';
const ELDER_RADIUS = 24;
const KING_RADIUS = 30;

/** How far ears and headgear reach, in body radii. */
export const PIG_REACH = 1.9;

/**
 * @param {Pen} pen
 * @param {PigMood} mood
 */
function paintEyes(pen, mood) {
  if (mood === 'blink') return line(pen, 'M-14-5q4 3 8 0M3-5q4 3 8 0', 1.6);
  if (mood === 'hurt') return line(pen, 'M-14-9l7 3l-7 3M11-9l-7 3l7 3', 1.9);
  if (mood === 'smug') return line(pen, 'M-14-4q4-6 8 0M3-4q4-6 8 0', 1.9);
  const [white, pupil] = mood === 'scared' ? [5.8, 1.4] : [4.5, 2.3];
  inked(pen, oval(-10, -5.5, white) + oval(7, -5.5, white), '#ffffff', 1.2);
  fill(pen, oval(-11.3, -5.3, pupil) + oval(5.5, -5.3, pupil), INK);
  line(pen, mood === 'scared' ? 'M-14-13l6-2M11-13l-6-2' : 'M-14-12l7 1.5M3-12.5q4-2.5 8 0', 1.5);
}

/**
 * @param {Pen} pen
 * @param {PigMood} mood
 */
function paintMouth(pen, mood) {
  if (mood === 'scared' || mood === 'hurt') return inked(pen, oval(-1, 14, 3.6, 3), '#7a2338', 1.2);
  if (mood === 'smug') inked(pen, 'M-10 10q9 3 19-2q-2 10-10 9q-7 0-9-7z', '#7a2338', 1.2);
  else line(pen, 'M-7 13q8 3 15-3', 1.4);
  inked(pen, 'M-2 12v4h3.5v-4', '#ffffff', 0.9);
}

/**
 * A saucepan, which dents as its wearer is hurt.
 * @param {Pen} pen
 * @param {number} bruises
 */
function paintHelmet(pen, bruises) {
  inked(pen, 'M17-19l16-4a2.5 2.5 0 0 1 1 5l-16 4z', '#6b4630', 1.5);
  inked(pen, 'M-18-12l1-12q0-4 5-4h24q5 0 5 4l1 12z', '#aab6c4', 1.8);
  fill(pen, 'M9-27h3q4 0 4 3l1 11h-7z', '#8794a5');
  line(pen, 'M-12-23v6', 2.4, '#eef3f8');
  inked(pen, 'M-20-14h40a2 2 0 0 1 0 4h-40a2 2 0 0 1 0-4z', '#8794a5', 1.5);
  if (bruises > 0) line(pen, bruises > 1 ? 'M2-28l-3 5l4 3l-2 5M-8-19q2 2 4 0' : 'M2-28l-3 5l4 3', 1.3);
}

/**
 * @param {Pen} pen
 * @param {{ r: number, helmet: boolean }} pig
 * @param {PigMood} [mood]
 * @param {number} [bruises] from 0 to 2
 */
export function paintPigBody(pen, { r, helmet }, mood = 'calm', bruises = 0) {
  pen.save();
  pen.scale(r / 20, r / 20);
  line(pen, 'M19 7q8 1 7-4q-2-4-4-1q-1 4 7 3', 3.8);
  line(pen, 'M19 7q8 1 7-4q-2-4-4-1q-1 4 7 3', 1.6, SKIN);
  inked(pen, 'M-14 13v5q0 2 2 2h5v-5zM14 13v5q0 2-2 2h-5v-5z', '#a65a68', 1.5);
  fill(pen, BODY, SHADED);
  within(pen, BODY, () => {
    fill(pen, oval(-2, -3, 20, 19), SKIN);
    fill(pen, oval(-15, 4, 4, 2.8) + oval(12, 4, 4, 2.8), '#ff8aa1');
    if (bruises > 0) fill(pen, oval(7, -5, 7.5), '#9468b4');
    if (bruises > 1) fill(pen, oval(-11, -3, 7, 6.5) + oval(9, 13, 5, 3), '#a878b8');
  });
  line(pen, BODY, Math.min(2.6, 46 / r));
  if (!helmet) inked(pen, 'M-6-19q-7-8-17-4q-1 8 4 13q4-8 13-9zM6-19q7-8 17-4q1 8-4 13q-4-8-13-9z', SHADED, 1.7);
  paintEyes(pen, mood);
  paintMouth(pen, mood);
  if (r >= ELDER_RADIUS) inked(pen, 'M-2 7q-8-2-16-1q2 8 16 5q14 3 16-5q-8-1-16 1z', '#6b4630', 1.1);
  inked(pen, oval(-2, 3.5, 7.8, 5.8), '#ff8aa1', 1.5);
  fill(pen, oval(-5, 3.5, 1.4, 2.4) + oval(1, 3.5, 1.4, 2.4), '#7a2338');
  if (bruises > 1) inked(pen, 'M9 5l7-5l3 4l-7 5z', '#fff3d6', 1);
  if (helmet) paintHelmet(pen, bruises);
  if (r >= KING_RADIUS) {
    pen.translate(0, helmet ? -9 : 0);
    inked(pen, 'M-9-18l-2-10l6 4l5-5l5 5l6-4l-2 10z', '#ffd23f', 1.3);
  }
  if (mood === 'scared') inked(pen, 'M18-12q5 7 0 8q-5-1 0-8z', '#a8e4ff', 1);
  pen.restore();
}
