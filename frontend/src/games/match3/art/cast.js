// The story's characters. They stand in the page as SVG, so that its style sheet can blink their eyes and change their mood.

import { both, drawing, group, INK, line, oval, patch, shape, soft, spare } from './svg.js';

/**
 * @param {number} y
 * @param {number} [apart]
 * @param {number} [size]
 */
function eyes(y, apart = 10, size = 4) {
  const eye = (/** @type {number} */ x) =>
    oval(INK, x, y, size * 0.85, size * 1.1) + oval('#fff', x - size * 0.25, y - size * 0.4, size * 0.36);
  return `<g class="eyes" stroke="none">${eye(50 - apart)}${eye(50 + apart)}</g>`;
}

/** @param {number} y */
const mouth = (y) =>
  group('calm', line(INK, 1.8, `M44 ${y}q6 6 12 0`)) +
  spare('glad', shape('#a52a3c', `M42 ${y - 1}h16q-1 10-8 10t-8-10z`), patch('#fff', `M43.5 ${y}h13l-1 2.5h-11z`)) +
  spare('agape', oval('#a52a3c', 50, y + 3, 4, 5)) +
  spare('sad', line(INK, 1.8, `M45 ${y + 4}q5-5 10 0`));

/**
 * @param {number} y
 * @param {number} [apart]
 */
const cheeks = (y, apart = 16) => soft(both(oval('#ff6a6a55', 50 - apart, y, 4.5, 3)));

/** @param {string} skin */
const head = (skin) =>
  both(oval(skin, 26, 55, 4.5, 5.5)) +
  oval(skin, 50, 53, 24, 23) +
  patch('#7a2a1020', 'M73 48q3 26-23 27-10 0-17-6 34 6 40-21z');

const SHOULDERS = 'M18 99q2-22 24-24h16q22 2 24 24z';

const PIGTAILS = both(shape('#8a3d1c', 'M30 44q-18 8-15 30 12 2 17-10z'), oval('#ffd23f', 25, 58, 3.5));
const SCARF = shape('#e8463c', 'M36 73h28l-3 9-11 10-11-10z');
const HEROINES_HEAD = [
  head('#ffd2a6'),
  shape('#8a3d1c', 'M26 52q-3-20 24-20t24 20q-6-4-9-11-10 8-27 3-6 2-12 8z'),
  shape('#f2cf86', 'M26 32q0-26 24-26t24 26z'),
  patch('#fff5', 'M32 24q2-13 14-14-8 5-9 14z'),
  shape('#b5432c', 'M26 25q24-5 48 0v8H26z'),
  shape('#e6b866', 'M10 38q8-10 40-10t40 10q-4 5-14 3-26-8-52 0-10 2-14-3z'),
  shape('#7fe3d4', 'M68 27q0-18 16-21 2 17-16 21z'),
  eyes(55),
  cheeks(63),
  mouth(65),
  spare('sad', both(line('#8a3d1c', 1.8, 'M35 50l8-3')), shape('#9fe0fb', 'M72 50q5 7 0 9-5-2 0-9z')),
].join('');

const CAST = {
  explorer: [PIGTAILS, shape('#2a9d8f', SHOULDERS), both(line('#7a4a22', 5, 'M32 80v17')), SCARF, HEROINES_HEAD],
  elder: [
    oval('#eceaf5', 50, 20, 12),
    line('#c98a2b', 3, 'M33 12l35 13'),
    shape('#8655c4', SHOULDERS),
    line('#ffd23f', 3, 'M34 79q16 20 32 0'),
    oval('#5fe0d0', 50, 90, 4.5),
    head('#e3a877'),
    shape('#eceaf5', 'M25 54q-3-27 25-27t25 27q-18-3-25-17-7 14-25 17z'),
    both(oval('#ffffff66', 39.5, 56, 7.5)),
    line(INK, 1.6, 'M47 55h6'),
    eyes(56, 10.5, 3),
    cheeks(66, 14),
    mouth(67),
  ],
  fisher: [
    shape('#f4f1ea', SHOULDERS),
    line('#2f6fc0', 3.5, 'M27 86h46M22 94h56'),
    head('#b9764a'),
    shape('#3d2a26', 'M26 56q6 8 13 7 11-5 22 0 7 1 13-7 2 29-24 29T26 56z'),
    soft(oval('#e0a078', 50, 70, 10, 6.5)),
    shape('#f59b23', 'M26 39q0-25 24-25t24 25z'),
    oval('#fff3d6', 50, 12, 6),
    shape('#ffbd4a', 'M24 34q26-7 52 0v9q-26-7-52 0z'),
    both(line('#3d2a26', 3, 'M35 47l9-1')),
    eyes(53, 10, 3.4),
    oval('#c97f55', 50, 59, 4.5, 3.5),
    mouth(68),
  ],
  lord: [
    both(shape('#8f1f56', 'M40 84L6 50q0 28 14 44z')),
    shape('#2c1a52', SHOULDERS),
    shape('#3d2670', 'M50 18q29 4 29 38 0 22-29 30-29-8-29-30 0-34 29-38z'),
    shape('#110820', 'M50 36q21 2 21 22 0 14-21 21-21-7-21-21 0-20 21-22z'),
    shape('#b9b3d9', 'M27 35L20 9l16 13L50 2l14 20L80 9l-7 26q-23-9-46 0z'),
    shape('#ff3d7f', 'M50 15l5 7-5 7-5-7z'),
    `<g class="eyes">${both(soft(oval('#ffd23f22', 40, 54, 10, 7)), patch('#ffe14d', 'M33 49l14 6q-3 5-8 4t-6-10z'))}</g>`,
    line('#c9a7ff', 2, 'M39 66l5 5 3-3 3 4 3-4 3 3 5-5'),
    shape('#ffe14d', 'M53 84l-8 8h5l-2 7 8-9h-5z'),
  ],
  firefly: [
    soft(oval('#fff27a33', 50, 76, 30, 24), oval('#fff27a66', 50, 76, 24, 21)),
    both(
      shape('#dff6ffdd', 'M38 60Q8 30 5 52q0 20 33 14z'),
      line(INK, 2, 'M42 26q-3-12-12-14'),
      oval('#ffe14d', 29, 12, 4),
    ),
    oval('#ffe14d', 50, 77, 17),
    line('#f0a818', 2.5, 'M36 78q14 7 28 0M41 87q9 4 18 0'),
    oval('#6f7be8', 50, 46, 24, 22),
    soft(oval('#dfe3ff', 50, 51, 19, 15)),
    eyes(48, 9),
    cheeks(56, 13),
    mouth(56),
  ],
  badger: [
    shape('#6b6f80', SHOULDERS),
    shape('#e8463c', 'M30 72h40v10l-6 2 3 14H55l-1-12-24-4z'),
    both(oval('#4a4c5c', 26, 28, 10), soft(oval('#f2c4c4', 26, 28, 5))),
    shape('#f7f4ee', 'M50 22q28 0 33 34-8 22-33 22T17 56q5-34 33-34z'),
    both(patch('#454757', 'M43 23q3 22 0 36-8 8-17 3-4-24 8-36z'), soft(oval('#fff', 37, 51, 6))),
    eyes(51, 13),
    oval(INK, 50, 61, 5.5, 3.8),
    mouth(67),
  ],
  tortoise: [
    shape('#b5772e', 'M5 96q0-50 45-50t45 50z'),
    both(line('#7a4a18', 2, 'M12 70l14 6 3 18M26 76l8-16'), oval('#8fce6a', 26, 93, 11, 6)),
    shape('#f2dc9a', 'M36 99q-2-26 14-26t14 26z'),
    oval('#8fce6a', 50, 52, 24, 23),
    soft(oval('#6bb04c', 41, 36, 4, 2.5), oval('#6bb04c', 58, 35, 3, 2)),
    shape('#3d9a52', 'M50 30q-2-16 16-18 2 16-16 18z'),
    both(line('#fff', 3.5, 'M44 44q-7-4-13 2')),
    eyes(53, 11, 3.6),
    cheeks(62),
    mouth(63),
  ],
  owl: [
    shape('#9a6238', 'M20 12l18 10q12-4 24 0l18-10q5 14 3 34 8 52-33 52T17 46q-2-20 3-34z'),
    soft(oval('#f7e2b8', 50, 80, 19, 16)),
    line('#b98a52', 2, 'M39 76l4 4 4-4M53 76l4 4 4-4M46 86l4 4 4-4'),
    both(
      shape('#74431f', 'M18 56q-12 20 6 36 10-18-6-36z'),
      oval('#fff6e0', 35, 46, 15),
      soft(oval('#ffc42e', 36, 46, 9.5)),
    ),
    eyes(46, 14, 6),
    shape('#f58a1f', 'M50 51l6 6-6 10-6-10z'),
  ],
};

/** @typedef {keyof typeof CAST} Role */

/** @param {Role} role */
export const character = (role) => drawing(`m3-character ${role}`, '0 0 100 100', CAST[role]);

/** From head to foot, with arms that her mood moves. */
export const heroine = () =>
  drawing('m3-character m3-heroine explorer', '0 2 100 146', [
    soft(oval('#1a0a3340', 50, 143, 28, 4.5)),
    shape('#b5772e', 'M28 78q-7 16-1 32h46q6-16-1-32z'),
    both(
      shape('#ffd2a6', 'M38 118h9v14h-9z'),
      shape('#7a4a22', 'M36 131h12v12H31q-2-6 5-8z'),
      shape('#fff3d6', 'M36 128h12v4H36z'),
    ),
    shape('#e6b866', 'M34 106h32l2 16H52l-2-5-2 5H32z'),
    shape('#2a9d8f', 'M38 74h24q7 10 5 34H33q-2-24 5-34z'),
    patch('#0002', 'M60 78q7 10 6 29H56q7-12 4-29z'),
    shape('#7a4a22', 'M33 103h34v6H33z'),
    shape('#ffd23f', 'M46 102h8v8h-8z'),
    SCARF,
    group('head', PIGTAILS, HEROINES_HEAD),
    both(
      group(
        'arm',
        shape('#ffd2a6', 'M29 90h7l-2 14q3 8-4 8t-3-9z'),
        shape('#2a9d8f', 'M38 78q-10 0-11 15l10 2q4-8 1-17z'),
      ),
    ),
  ]);
