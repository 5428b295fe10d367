// The three worlds: their colours, and the strips of landscape that repeat behind and below the stage.

import { steadyRandom } from '../../../core/stage/shapes.js';
import { oval } from './brush.js';

/** @import { Background } from '../level.js' */
/** @import { Tones } from './blocks.js' */

/**
 * A strip is one tile wide, and has the ground at y = 0. `depth` is the share of the camera's motion that it follows.
 * @typedef {{ depth: number, shapes: [path: Path2D, colour: string][] }} Strip
 */

/** @typedef {{ sky: string[], night: string[], sun: string, rock: Tones, soil: string, knoll: string[], far: Strip[], plants: Strip, floor: Strip }} Scenery */

export const TILE = 1200;

/**
 * @param {number} depth
 * @param {...[string, string]} shapes
 * @returns {Strip}
 */
const strip = (depth, ...shapes) => ({ depth, shapes: shapes.map(([path, colour]) => [new Path2D(path), colour]) });

/**
 * Spreads shapes unevenly along a tile.
 * @param {number} count
 * @param {(x: number, size: number) => string} shape gets a size from 0 to 1
 */
function scatter(count, shape) {
  const random = steadyRandom(count * 7919);
  return Array.from({ length: count }, (_, index) => shape(((index + random() * 0.8) * TILE) / count, random())).join(
    '',
  );
}

/** @param {number[]} heights evenly spaced; the last leads back to the first */
function hills(heights) {
  const step = TILE / heights.length;
  const curves = heights.map((from, index) => {
    const to = heights[(index + 1) % heights.length];
    return `c${step / 2} 0 ${step / 2} ${from - to} ${step} ${from - to}`;
  });
  return `M0 2V${-heights[0]}${curves.join('')}h2V2z`;
}

/** @type {(x: number, size: number) => string} */
const fir = (x, size) => {
  const u = 9 + size * 8;
  return `M${x - 2 * u} 2l${1.2 * u} ${-2.6 * u}h${-0.7 * u}l${u} ${-2 * u}h${-0.5 * u}l${u} ${-2.2 * u}l${u} ${2.2 * u}h${-0.5 * u}l${u} ${2 * u}h${-0.7 * u}l${1.2 * u} ${2.6 * u}z`;
};

/** @type {(x: number, size: number) => string} */
const cactus = (x, size) =>
  `M${x} 2v-28q-20 0-20-18v-14a5 5 0 0 1 10 0v12q0 8 10 8v${-26 - size * 30}a7 7 0 0 1 14 0v${14 + size * 30}q9 0 9-8v-8a5 5 0 0 1 10 0v10q0 17-19 17V2z`;

/** @type {(x: number, size: number) => string} */
const mesa = (x, size) => {
  const high = 130 + size * 170;
  return `M${x - 150} 2l70 ${-high * 0.45}l10 ${-high * 0.4}h18l5 ${-high * 0.15}h${150 - size * 80}l12 ${high * 0.5}l22 6L${x + 210} 2z`;
};

/** @type {(x: number, size: number) => string} */
const crown = (x, size) =>
  oval(x, -62 - size * 30, 27) + oval(x - 22, -44 - size * 30, 20) + oval(x + 22, -45 - size * 30, 21);

/**
 * @param {{ deep: string, pebble: string, under: string, top: string, lit: string }} colours
 * @param {...[string, string]} trimmings
 */
function floor({ deep, pebble, under, top, lit }, ...trimmings) {
  const fringe = (/** @type {number} */ y) => `M0 0V${y}${'q12 13 24 0q8 8 16 0q10 11 20 0'.repeat(TILE / 60)}h2V0z`;
  const seam = (/** @type {number} */ y, /** @type {number} */ thick) =>
    `M0 ${y}${'q100 22 200 0t200 0'.repeat(3)}v${thick}${'q-100-20-200 0t-200 0'.repeat(3)}z`;
  return strip(
    1,
    [seam(70, 26) + seam(170, 44) + seam(320, 60) + seam(520, 80), deep],
    [scatter(46, (x, size) => oval(x, 44 + size * size * 620, 5 + (x % 8), 3 + (x % 4))), pebble],
    [fringe(20), under],
    ...trimmings,
    [fringe(14), top],
    [`M0 0h${TILE + 2}v5H0z`, lit],
  );
}

/** @type {(x: number, size: number) => string} */
const tuft = (x, size) => `M${x} 1l-4 ${-7 - size * 5}l6 5l2 ${-8 - size * 4}l3 9l6-6l-3 ${8 + size * 9}z`;

/** @type {Record<Background, Scenery>} */
export const SCENERIES = {
  meadow: {
    sky: ['#3d9fe6', '#8fd3f7', '#e9f8e4'],
    night: ['#11173f', '#2b3874', '#7a6a9e'],
    sun: '#fff3b0',
    rock: { face: '#8b7a68', light: '#a8977f', dark: '#6c5c4e', edge: '#382b24' },
    soil: '#8c5a35',
    knoll: ['#9be05c', '#62b942', '#3f9634'],
    far: [
      strip(0.2, [hills([170, 270, 190, 230, 130, 210]), '#b1dfdc']),
      strip(
        0.4,
        ['M385-130l7-74l13-14l13 14l7 74z', '#e8f1d9'],
        ['M405-198l-38-30l8-8zl30-38l8 8zl38 30l-8 8zl-30 38l-8-8z', '#7fb59c'],
        [hills([140, 100, 150, 70, 125, 60]), '#a2d8a4'],
      ),
      strip(
        0.65,
        [hills([40, 70, 30, 55, 24]), '#8acb82'],
        [scatter(5, (x) => `M${x - 4} 0l1-70h6l1 70z`), '#7d9a66'],
        [scatter(5, crown), '#6ab873'],
        [scatter(5, (x, size) => oval(x + 5, -70 - size * 30, 15, 11)), '#84c984'],
        [scatter(9, (x, size) => oval(x, 0, 22, 14 + size * 10) + oval(x + 26, 0, 18, 13)), '#6ab873'],
      ),
    ],
    floor: floor({ deep: '#7d4e2e', pebble: '#a9784c', under: '#63391f', top: '#55ab3a', lit: '#8ad850' }),
    plants: strip(
      1,
      [scatter(22, tuft), '#55ab3a'],
      [scatter(11, (x) => `M${x - 1} 0v-12h2v12z`), '#3f8f30'],
      [
        scatter(11, (x) => oval(x - 3, -13, 2.6) + oval(x + 3, -13, 2.6) + oval(x, -16, 2.6) + oval(x, -10, 2.6)),
        '#ffffff',
      ],
      [scatter(11, (x) => oval(x, -13, 2)), '#ffc93c'],
    ),
  },
  glacier: {
    sky: ['#5670d0', '#a5bdf2', '#ffe6ea'],
    night: ['#0a1433', '#173a63', '#2f7f88'],
    sun: '#fffaf0',
    rock: { face: '#63708f', light: '#909dba', dark: '#4a5573', edge: '#242a44' },
    soil: '#5877a8',
    knoll: ['#ffffff', '#e2edff', '#b4c9ee'],
    far: [
      strip(
        0.2,
        [scatter(4, (x, size) => `M${x - 300} 2L${x} ${-250 - size * 150}L${x + 300} 2z`), '#b3bde9'],
        [scatter(4, (x, size) => `M${x} ${-250 - size * 150}L${x + 300} 2H${x + 50}z`), '#a2addf'],
        [
          scatter(4, (x, size) => {
            const drop = (250 + size * 150) * 0.27;
            return `M${x} ${-250 - size * 150}l80 ${drop}l-36-12l-18 30l-28-28l-34 22l-8-22l-36 10z`;
          }),
          '#f7f7ff',
        ],
      ),
      strip(0.4, [hills([70, 130, 60, 110, 50, 120]), '#d3dcf6']),
      strip(0.65, [scatter(13, fir), '#8aa9c9'], [hills([20, 40, 14, 34, 10]), '#e6edfc']),
    ],
    floor: floor({ deep: '#4d6a9b', pebble: '#8fb4dd', under: '#3e5785', top: '#e9f3ff', lit: '#ffffff' }, [
      scatter(31, (x, size) => `M${x} 14h11l-5 ${20 + size * 22}z`),
      '#bfe6fb',
    ]),
    plants: strip(1),
  },
  canyon: {
    sky: ['#d9648a', '#ffab73', '#ffe9ad'],
    night: ['#1c1238', '#4d2458', '#b0525c'],
    sun: '#fff6cf',
    rock: { face: '#a85a3c', light: '#c97b52', dark: '#85422d', edge: '#451f16' },
    soil: '#a8512f',
    knoll: ['#ffe3a3', '#f0bb69', '#d6944b'],
    far: [
      strip(0.2, [scatter(3, mesa), '#f5b48f']),
      strip(0.4, [scatter(2, (x, size) => mesa(x + 120, size * 0.3)), '#e89a78'], [hills([40, 80, 30, 60]), '#e89a78']),
      strip(0.65, [scatter(6, cactus), '#9c9a62'], [hills([16, 36, 10, 30, 8]), '#de8a5c']),
    ],
    floor: floor({ deep: '#914126', pebble: '#cc7b4e', under: '#76311c', top: '#eeb765', lit: '#ffdd94' }),
    plants: strip(1, [scatter(12, tuft), '#b5893f']),
  },
};
