// Lord Murk on his cloud, dressed for each of his fights. The classes `hurt`, `laughing`, `casting` and `beaten` on
// any element round him change his face, by styles/pieces.css.

import { both, drawing, group, line, oval, patch, shape, soft, spare } from '../art/svg.js';

/** @import { Power } from '../types.js' */

const BOLT = 'M-34 8l22 26-10 3 22 28-34-20 11-5-24-22z';

/** @type {Record<Power, { glow: string, lining: string, trim: string, behind: string, crown: string, mask?: string }>} */
const DRESS = {
  tide: {
    glow: '#ff7fc8',
    lining: '#12808c',
    trim: '#ffb09c',
    behind: both(
      shape('#e0509f', 'M-20 150q-46-6-44-52 2-30 28-30 18 2 16 18-12-8-18 4-2 22 34 26z'),
      patch('#ffd0ea', 'M-60 92q4-21 24-21 12 1 13 10-10-6-18 0-10-3-19 11z'),
    ),
    crown:
      shape(
        '#ff8a7a',
        'M22 42Q10 30 14 13q9 4 12 15 2-14 10-19 6 8 4 17 3-18 10-24 7 6 10 24-2-9 4-17 8 5 10 19 3-11 12-15 4 17-8 29-28-11-56 0z',
      ) + oval('#fff', 50, 27, 5.5),
  },
  frost: {
    glow: '#8fe4ff',
    lining: '#2f6fc0',
    trim: '#dff6ff',
    behind: both(
      shape('#a9e2f7', 'M-22 150L-62 84l26 14-8-50 26 36 6-22 14 70z'),
      patch('#fff9', 'M-43 52l11 48 12 40-22-40zM-59 88l19 12 14 40z'),
    ),
    crown:
      shape('#cdf1ff', 'M22 42L10 12l18 14 4-22 11 18 7-22 7 22 11-18 4 22 18-14-12 30q-28-11-56 0z') +
      patch('#5fb0ea80', 'M50 2l7 21 11-17 4 21 16-12-11 25q-14-5-27-5z') +
      shape('#3d8bff', 'M50 21l5 7-5 7-5-7z'),
  },
  shackles: {
    glow: '#b6f06a',
    lining: '#3d7a3a',
    trim: '#aab3c6',
    behind: both(
      ...[0, 1, 2, 3, 4].map((link) => {
        const path = `M${-16 - link * 9 + (link % 2) * 3} ${132 - link * 21}a8 12 -20 1 0 .1 0`;
        return line('#232538', 7, path) + line(link % 2 ? '#8f9ab4' : '#dde4f2', 3.6, path);
      }),
    ),
    crown:
      both(shape('#f2e6c4', 'M26 38Q0 36 2 6q10 16 30 18z')) +
      shape('#8f9ab4', 'M18 48q2-32 32-32t32 32q-32-14-64 0z') +
      patch('#fff6', 'M26 36q5-14 20-16-10 6-13 14z') +
      shape('#dde4f2', 'M46 12h8v40l-4 6-4-6z'),
    mask: both(shape('#8f9ab4', 'M20 62q6 12 14 12l2 20q-16-10-16-32z'), soft(oval('#35192a', 28, 79, 1.5))),
  },
  storm: {
    glow: '#ffe14d',
    lining: '#a81f5e',
    trim: '#f0bf55',
    behind: both(shape('#ffe14d', BOLT), `<g transform="translate(-22 44) rotate(-24)">${shape('#fff3a8', BOLT)}</g>`),
    crown:
      shape('#f0bf55', 'M22 42L13 10l20 15L50 1l17 24 20-15-9 32q-28-11-56 0z') +
      patch('#b8650a60', 'M50 3l17 23 18-13-8 27q-14-5-27-5z') +
      shape('#ff3d7f', 'M50 16l6 9-6 9-6-9z'),
  },
};

const CLOUD =
  'M-22 176q-26 0-24-18 2-14 20-13 6-16 26-11 14-10 30 0 20-10 40 0 16-10 30 0 20-5 26 11 18-1 20 13 2 18-24 18z';

/** @param {string} glow */
const faces = (glow) => [
  group(
    'scowl',
    group(
      'eyes',
      both(
        soft(oval(`${glow}30`, 38, 63, 13, 9)),
        patch(glow, 'M28 56l19 8q-4 7-11 5t-8-13z'),
        soft(oval('#110820', 39, 65, 1.8, 3)),
      ),
    ),
    line('#c9a7ff', 2.4, 'M37 78l6 6 4-4 3 5 3-5 4 4 6-6'),
  ),
  spare(
    'laugh',
    both(line(glow, 3.5, 'M30 62q8-9 16 1')),
    shape('#b5234f', 'M34 71h32q-2 19-16 19T34 71z'),
    patch('#fff', 'M35 72h30l-4 6-4-4-3 4-4-4-4 4-3-4-4 4z'),
  ),
  spare(
    'wince',
    both(line(glow, 3.5, 'M31 56l14 7-14 6')),
    shape('#fff', 'M38 78h24v8H38z'),
    line('#110820', 1.4, 'M44 78v8M50 78v8M56 78v8'),
  ),
  spare(
    'daze',
    both(line(glow, 2.4, 'M38 63q3-1 2 2-3 4-6-1-1-7 6-7 8 2 6 10')),
    line('#c9a7ff', 2.4, 'M39 83q4-5 7 0t8 0 7 0'),
  ),
];

/** @param {Power} power */
export function lordFigure(power) {
  const { glow, lining, trim, behind, crown, mask = '' } = DRESS[power];
  return drawing('m3-lord', '-70 -2 240 182', [
    soft(oval(`${glow}1c`, 50, 84, 92, 84), oval(`${glow}24`, 50, 80, 68, 66)),
    behind,
    shape('#2c1a52', 'M50 76C10 70-20 92-36 146h172C120 92 90 70 50 76z'),
    both(patch(lining, 'M28 92C2 96-16 114-26 146h50z'), patch('#0003', 'M28 92Q8 112 6 146h18z')),
    both(
      shape(lining, 'M38 98L-6 36q-4 42 20 62z'),
      patch('#0004', 'M36 96L2 50q6 34 20 46z'),
      line(trim, 2, 'M-4 41q-2 36 18 55'),
    ),
    shape('#3d2670', 'M24 90h52q10 26 12 58H12q2-32 12-58z'),
    patch('#fff1', 'M26 92h12l-8 56H14q2-32 12-56z'),
    both(shape(trim, 'M32 90Q8 82-2 106q18 4 34-6z'), line('#fff9', 2, 'M6 99q8-9 19-7')),
    line(trim, 2.5, 'M30 100q20 22 40 0'),
    shape(glow, 'M50 105l9 11-9 12-9-12z'),
    patch('#fffa', 'M50 108l-6 8h6z'),
    shape('#4a2f88', 'M50 22q34 4 34 44 0 25-34 35-34-10-34-35 0-40 34-44z'),
    patch('#0003', 'M70 30q14 12 13 36 0 24-33 34 30-24 20-70z'),
    shape('#110820', 'M50 42q27 2 27 26 0 18-27 27-27-9-27-27 0-24 27-26z'),
    ...faces(glow),
    mask,
    group('crown', crown),
    shape('#5d548f', CLOUD),
    patch('#2c1a5266', 'M-45 161q30 10 50 0 22 12 45 2 24 10 46-2 20 10 49 0 0 14-23 14H-22q-23 0-23-14z'),
    line('#a59cd6', 2.5, 'M-20 147q6-12 18-8M34 138q16-7 30-1M104 139q12-3 17 8'),
    both(
      group(
        'claw',
        soft(oval(`${glow}40`, -20, 102, 17), oval(glow, -20, 102, 10), oval('#fff', -23, 98, 4)),
        shape('#b9b3d9', 'M-12 134q-20 0-25-22l5-3 5 9 2-8h6l2 8 6-8 5 3q1 12-6 21z'),
        shape(trim, 'M-24 132l14-3 3 8-15 3z'),
      ),
    ),
  ]);
}
