// Every bird is drawn facing right, with a body of radius 20, and then scaled to its size.

import { fill, INK, inked, line, oval, within } from './brush.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { BirdKind } from '../level.js' */

/** @typedef {'calm' | 'blink' | 'keen' | 'dazed' | 'happy' | 'sad'} BirdMood */

const BODY = oval(0, 0, 20);
const BEAK = '#ffc93c';

/** How far tails, crests and beaks reach, in body radii. */
export const BIRD_REACH = 2.2;

/** @type {Record<BirdKind, { radius: number, coat: string, dark: string, belly: string }>} */
export const BIRDS = {
  plain: { radius: 16, coat: '#ff9433', dark: '#de6a1c', belly: '#ffeccb' },
  splitter: { radius: 12, coat: '#b184f5', dark: '#8558d6', belly: '#f1e6ff' },
  hammer: { radius: 18, coat: '#4f74b3', dark: '#365287', belly: '#f4f7fb' },
  dart: { radius: 14, coat: '#1fc7a5', dark: '#0e9583', belly: '#e2fff0' },
  bomb: { radius: 19, coat: '#b92f5c', dark: '#841f49', belly: '#ffb08a' },
};

/** @type {Record<BirdKind, { behind: (pen: Pen) => void, front: (pen: Pen) => void }>} */
const FEATURES = {
  plain: {
    behind(pen) {
      inked(pen, 'M-16-2q-10-11-16-7q1 6 6 8q-7 2-7 7q8 4 17-1z', BIRDS.plain.dark);
      inked(pen, 'M-3-18q-10-3-10-10q7-1 11 5q-1-10 8-11q4 8-2 16z', BIRDS.plain.coat);
    },
    front(pen) {
      inked(pen, 'M-15 12q-9-1-14 5q5 1 7 6q6-3 8-9z', '#1f9e9a', 1.6);
      inked(pen, 'M-18 8q16 10 34 4l-4 5q-14 6-27-3z', '#27b8b0', 1.6);
      inked(pen, 'M12 5l11 0q-3 7-10 5z', '#f0a020', 1.6);
      inked(pen, 'M11 4q2-6 7-4q6 1 9 5q-9 2-16-1z', BEAK, 1.6);
    },
  },
  splitter: {
    behind(pen) {
      inked(pen, 'M-17 0l-13-6l4 8l-5 7l14-2z', BIRDS.splitter.dark, 2.4);
      line(pen, 'M-2-18q-4-6-11-8M0-18v-12M2-18q4-6 11-8', 2.4);
      inked(pen, oval(-14, -27, 4.6) + oval(0, -33, 4.6) + oval(14, -27, 4.6), '#ffe066', 2.2);
    },
    front(pen) {
      fill(pen, oval(-1, 7, 4, 2.6), '#ff8fb8');
      inked(pen, 'M9 6l6-4l10 4l-10 5z', '#ffa63d', 2);
    },
  },
  hammer: {
    behind: (pen) => inked(pen, 'M-17-1l-12-3v13l13-1z', BIRDS.hammer.dark),
    front(pen) {
      inked(pen, 'M-20-8q2-16 20-16q17 0 20 12z', '#b9c3cf');
      line(pen, 'M-11-17q4-4 10-4', 2, '#f2f6fa');
      inked(pen, 'M-6-23l-1-4h-6v-7h20q6 0 10-1q-3 8-11 8l-1 4z', '#7d8896', 1.8);
      inked(pen, 'M-22-9l43-5l1 4.5l-43 5z', '#7d8896', 1.6);
      inked(pen, 'M13 0q14-4 19 9q-7 9-20 6q-3-8 1-15z', '#ff7a3c', 1.8);
      line(pen, 'M17 1.5q-3 6-1 12', 2.6, BEAK);
      line(pen, 'M12 9h19', 1.3);
    },
  },
  dart: {
    behind(pen) {
      inked(pen, 'M-16-5l-24-9l13 15l-13 13l24-6z', '#17698c', 2.2);
      inked(pen, 'M6-18q-10-11-29-8q7 3 8 7q-4 0-8 3l10 3z', BIRDS.dart.dark, 2.2);
    },
    front(pen) {
      line(pen, 'M-18-8l13 2', 4.5, '#6b3f22');
      line(pen, oval(3, -4, 7.2) + oval(14, -4, 6.2), 4.4);
      line(pen, oval(3, -4, 7.2) + oval(14, -4, 6.2), 2, '#f3b94a');
      inked(pen, 'M13 4l28 2l-28 5q-3-3 0-7z', BEAK, 1.8);
    },
  },
  bomb: {
    behind(pen) {
      inked(pen, 'M-17 0q-9-8-13-3q3 3 3 5q-3 3-1 7q6 1 12-2z', '#ff8a2b', 1.8);
      inked(pen, 'M-8-17q-8-9-2-16q1 5 5 5q-1-8 7-12q-1 7 4 10q3-1 3-4q7 9-1 17z', '#ff8a2b', 1.8);
      fill(pen, 'M-4-18q-2-6 3-12q1 5 5 6q2 3 0 6z', '#ffe066');
    },
    front(pen) {
      inked(pen, oval(2, 7, 6, 5), '#f0648a', 1.3);
      inked(pen, 'M11 4q4-5 9-2q5 3 4 9q-3-2-5-1q-6 2-8-6z', '#ffe9c2', 1.6);
    },
  },
};

/**
 * @param {Pen} pen
 * @param {BirdMood} mood
 */
function paintEyes(pen, mood) {
  if (mood === 'blink') return line(pen, 'M-1-4q4 4 8 0M11-4q3 4 7 0', 1.8);
  if (mood === 'happy') return line(pen, 'M-2-2q5-8 10 0M11-2q3.5-7 7 0', 2.2);
  inked(pen, oval(14, -4, 4.8, 5.8), '#ffffff', 1.4);
  inked(pen, oval(3, -4, 5.8, 6.5), '#ffffff', 1.4);
  if (mood === 'dazed') return line(pen, 'M0.5-6.5l5 5m0-5l-5 5M12-6l4 4m0-4l-4 4', 1.6);
  fill(pen, oval(5, -3.5, 2.9, 3.4) + oval(15.4, -3.5, 2.5, 3), INK);
  fill(pen, oval(6, -5, 1.1) + oval(16.2, -4.8, 0.9), '#ffffff');
  if (mood === 'keen') line(pen, 'M-3-12l11 4M19-11l-7 3', 2.6);
  if (mood !== 'sad') return;
  line(pen, 'M-3-9l10-5M19-9l-7-4', 2.2);
  inked(pen, 'M0 1q4 6 0 7q-4-1 0-7z', '#a8e4ff', 1);
}

/**
 * @param {Pen} pen
 * @param {BirdKind} kind
 * @param {BirdMood} [mood]
 */
export function paintBird(pen, kind, mood = 'calm') {
  const { radius, coat, dark, belly } = BIRDS[kind];
  pen.save();
  pen.scale(radius / 20, radius / 20);
  FEATURES[kind].behind(pen);
  fill(pen, BODY, dark);
  within(pen, BODY, () => {
    fill(pen, oval(2, -3, 19.5), coat);
    fill(pen, oval(7, 14, 15, 12), belly);
    line(pen, 'M-12-9q3-6 9-7', 2.6, 'rgba(255,255,255,0.5)');
  });
  line(pen, BODY, 40 / radius);
  const isWingUp = mood === 'keen' || mood === 'happy';
  inked(pen, isWingUp ? 'M-6 2q-8-13-21-11q1 13 15 16z' : 'M-6 1q-8-4-16 1q3 9 11 7q5-2 5-8z', dark, 1.6);
  paintEyes(pen, mood);
  FEATURES[kind].front(pen);
  pen.restore();
}
