// What stands on the map. Each is painted upright, with its foot at the origin, and lit from the left.

import { paintBird } from '../art/birds.js';
import { paintBlockBody } from '../art/blocks.js';
import { fill, inked, line, oval, posed, within } from '../art/brush.js';
import { paintPigBody } from '../art/pigs.js';
import { paintFork } from '../art/sling.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { BirdKind, Material, Shape } from '../level.js' */

/** @typedef {(pen: Pen) => void} Prop */

/** @type {(pen: Pen, half: number) => void} */
const shadow = (pen, half) => fill(pen, oval(half * 0.2, 1, half, half * 0.3), 'rgba(30,25,60,0.2)');

/**
 * A shape with an outline of its own hue, and patches of light and shade inside it.
 * @param {Pen} pen
 * @param {string} shape
 * @param {[face: string, edge: string]} colours
 * @param {...[shape: string, colour: string]} patches
 */
function solid(pen, shape, [face, edge], ...patches) {
  line(pen, shape, 3.5, edge);
  fill(pen, shape, face);
  within(pen, shape, () => {
    for (const [patch, colour] of patches) fill(pen, patch, colour);
  });
}

/**
 * @param {Pen} pen
 * @param {Material} type
 * @param {[x: number, y: number, w: number, h: number, angle?: number]} box
 * @param {Shape} [shape]
 */
export const block = (pen, type, [x, y, w, h, angle], shape) =>
  posed(pen, { x, y, angle }, () => paintBlockBody(pen, { type, x, y, w, h, shape }, 'meadow'));

/** @type {(light: string, face: string, dark: string, fruit: string) => Prop} */
const tree = (light, face, dark, fruit) => (pen) => {
  shadow(pen, 26);
  solid(pen, 'M-6 1q3-10 2-26h8q-1 16 3 26z', ['#96602f', '#57351a']);
  const crown = oval(0, -50, 21) + oval(-16, -33, 15) + oval(16, -33, 15) + oval(0, -31, 15);
  solid(
    pen,
    crown,
    [dark, '#27602a'],
    [oval(-4, -54, 21) + oval(-19, -38, 15) + oval(10, -40, 14), face],
    [oval(-8, -59, 9, 6), light],
  );
  fill(pen, oval(9, -50, 3) + oval(-14, -36, 3) + oval(16, -31, 3), fruit);
};

/** @type {(face: string, dark: string, edge: string) => Prop} */
const boulder = (face, dark, edge) => (pen) => {
  shadow(pen, 20);
  solid(pen, 'M-18 1l3-15l12-8l13 5l6 18z', [face, edge], ['M0-22l3 12l-5 12h24v-24z', dark]);
  solid(pen, 'M12 4l2-8l8-1l4 9z', [face, edge]);
};

/** @type {Prop} */
const bush = (pen) => {
  shadow(pen, 19);
  const leaves = oval(-10, -7, 9) + oval(1, -12, 11) + oval(12, -6, 8);
  solid(pen, leaves, ['#3f9a3c', '#27602a'], [oval(-2, -16, 11, 9) + oval(-12, -10, 8, 7), '#5dbb48']);
  fill(pen, oval(-9, -8, 2) + oval(3, -16, 2) + oval(11, -7, 2), '#fff6dc');
};

/** @type {Prop} */
const fir = (pen) => {
  shadow(pen, 22);
  solid(pen, 'M-3 1v-12h6v12z', ['#7a5238', '#3d2c2c']);
  for (const tier of [0, 1, 2])
    posed(pen, { x: 0, y: -8 - tier * 16 }, () => {
      pen.scale(1 - tier * 0.22, 1 - tier * 0.1);
      solid(
        pen,
        'M-24 0q24 7 48 0L0-34z',
        ['#3b8f86', '#1f4a5a'],
        ['M0-34L6 8h24z', '#2a716f'],
        ['M-20-13q5 6 10 0q6 7 11 0q6 6 18-2L0-40z', '#ffffff'],
      );
    });
};

/** @type {Prop} */
const peak = (pen) => {
  shadow(pen, 62);
  solid(
    pen,
    'M-64 2l30-58l12 10L2-100l26 48l10-8L66 2q-64 14-130 0z',
    ['#9aa8dc', '#4a5590'],
    ['M2-100l-4 44l14 22L4 12h70v-112z', '#7685c4'],
    ['M-46-40l14 4l8-10l10-6l8 8l10-14l10 12l12-4l10 8l14-4L2-120z', '#ffffff'],
    ['M2-100l-3 38l5 4l10 12l12-4l10 8l14-4z', '#d5def8'],
  );
};

/** @type {Prop} */
const crystals = (pen) => {
  shadow(pen, 18);
  for (const [x, angle, size] of [
    [-9, -22, 0.7],
    [10, 20, 0.8],
    [0, 0, 1],
  ])
    posed(pen, { x, y: 1, angle }, () => {
      pen.scale(size, size);
      solid(pen, 'M-6 0v-24l6-10l6 10v24z', ['#c9f3ff', '#3f86b8'], ['M0-34v34h8v-34z', '#84d2f5']);
    });
};

/** @type {Prop} */
const mesa = (pen) => {
  shadow(pen, 60);
  solid(
    pen,
    'M-58 2l20-30l4-44h62l6 42l24 32q-58 14-116 0z',
    ['#d9774a', '#77331e'],
    ['M-60-52q60 10 120 0v9q-60 10-120 0zM-60-24q60 12 120 0v7q-60 12-120 0z', '#efa06a'],
    ['M12-72l2 44l12 42h40v-86z', 'rgba(110,40,40,0.3)'],
  );
  solid(pen, oval(-3, -72, 31, 8), ['#f7c583', '#77331e']);
};

/** @type {Prop} */
const cactus = (pen) => {
  shadow(pen, 17);
  const shape =
    'M-6 1v-17q-14 0-14-13v-9a4.5 4.5 0 0 1 9 0v8q0 5 5 5v-24a6.5 6.5 0 0 1 13 0v16q5 0 5-5v-5a4.5 4.5 0 0 1 9 0v6q0 13-14 13v25z';
  solid(pen, shape, ['#6fb04e', '#35592a'], ['M2-60h5v62h-5zM17-50h6v26h-6z', '#4f9040']);
  fill(pen, oval(1, -56, 4, 3), '#ff7aa2');
};

/** @type {Prop} */
const windmill = (pen) => {
  shadow(pen, 34);
  solid(
    pen,
    'M-24 1l9-62h30l9 62q-24 8-48 0z',
    ['#fff3d6', '#6b4630'],
    ['M6-62l5 70h20v-70z', '#e6cfa4'],
    ['M-7 6v-18a7 7 0 0 1 14 0v18z', '#8a5226'],
  );
  solid(pen, 'M-20-60L0-86l20 26q-20 6-40 0z', ['#e2573c', '#6b2a1c']);
  for (const angle of [25, 115, 205, 295])
    posed(pen, { x: 0, y: -60, angle }, () => solid(pen, 'M0 0v-48h13v36l-11 4z', ['#fffaf0', '#6b4630']));
  inked(pen, oval(0, -60, 4), '#ffc93c');
};

/** @type {Prop} */
const igloo = (pen) => {
  shadow(pen, 40);
  solid(pen, 'M-36 0a36 42 0 0 1 72 0q-36 12-72 0z', ['#ffffff', '#5a77ad'], ['M10-44q18 24 4 54h30v-54z', '#d5e2fa']);
  line(pen, 'M-33-14q33 9 66 0M-25-29q25 7 50 0M-12-26v14M14-26v14M0-41v15M24-11v13', 1.4, '#8fa9d6');
  solid(pen, 'M-17 6v-9a11 12 0 0 1 22 0v9z', ['#2c3c6e', '#5a77ad']);
};

/** @type {Prop} */
const powder = (pen) => {
  shadow(pen, 34);
  block(pen, 'explosive', [-15, -14, 28, 28]);
  block(pen, 'wood', [15, -14, 28, 28]);
  block(pen, 'explosive', [0, -42, 28, 28, 6]);
};

const apple = tree('#a5e36a', '#63bd46', '#429a3c', '#f2542d');
const blossom = tree('#ffe3ee', '#ffb3cf', '#e885ad', '#ffffff');

/** For each world: what is large and keeps its distance, what is strewn about, and what stands there once. */
export const PROPS = [
  {
    large: [apple],
    small: [apple, apple, apple, blossom, bush, bush, boulder('#c9c4b8', '#a19b90', '#57524b')],
    landmark: windmill,
  },
  { large: [peak], small: [fir, fir, fir, crystals, boulder('#dfe8fa', '#a9bbe0', '#4a5590')], landmark: igloo },
  { large: [mesa], small: [cactus, cactus, boulder('#dd8f5e', '#b5643c', '#77331e')], landmark: powder },
];

/**
 * A pig that holds a level, in a hut of its world's material.
 * @param {Material} type
 * @param {number} level
 * @returns {Prop}
 */
export const outpost = (type, level) => (pen) => {
  shadow(pen, 32);
  const isOnTop = level % 2 === 0;
  for (const x of [-22, 22]) block(pen, type, [x, isOnTop ? -12 : -20, 9, isOnTop ? 24 : 40]);
  block(pen, 'wood', [0, isOnTop ? -28 : -44, 62, 9]);
  if (!isOnTop) block(pen, type, [0, -58, 56, 20], 'roof');
  posed(pen, { x: 0, y: isOnTop ? -47 : -15 }, () =>
    paintPigBody(pen, { r: 15, helmet: level > 12 && isOnTop }, level % 3 ? 'calm' : 'smug'),
  );
};

/**
 * What is left of it, under the flock's flag.
 * @param {Material} type
 * @returns {Prop}
 */
export const ruin = (type) => (pen) => {
  shadow(pen, 30);
  line(pen, 'M0-4v-52', 3.5);
  inked(pen, 'M1-56q9-4 15 1t16 1l-6 9l6 9q-10 4-16-1t-15-1z', '#27b8b0');
  block(pen, type, [-14, -9, 34, 9, -22]);
  block(pen, 'wood', [13, -7, 38, 9, 14]);
};

/** @type {(kind: BirdKind) => Prop} */
export const recruit = (kind) => (pen) => {
  shadow(pen, 26);
  solid(pen, 'M-20 1l3-18h34l3 18q-20 7-40 0z', ['#96602f', '#57351a']);
  solid(pen, oval(0, -17, 17, 5), ['#e9c48a', '#57351a']);
  posed(pen, { x: 0, y: -35 }, () => {
    pen.scale(1.2, 1.2);
    paintBird(pen, kind, 'happy');
  });
};

/** @type {Prop} */
export const homeSling = (pen) => {
  shadow(pen, 24);
  posed(pen, { x: 0, y: -72 }, () => paintFork(pen, 74));
};

/** @type {(isFallen: boolean) => Prop} */
export const keep = (isFallen) => (pen) => {
  shadow(pen, 100);
  for (const x of [-68, 68]) {
    for (const y of [-17, -51, -85]) block(pen, 'stone', [x, y, 38, 34]);
    block(pen, 'wood', [x, -121, 54, 38], 'roof');
  }
  for (const x of [-33, 0, 33]) for (const y of [-17, -51]) block(pen, 'stone', [x, y, 33, 34]);
  inked(pen, 'M-20 0v-26a20 20 0 0 1 40 0V0z', '#3a2010');
  block(pen, 'wood', [0, -73, 100, 11]);
  posed(pen, { x: 0, y: -108, angle: isFallen ? 20 : 0 }, () =>
    paintPigBody(pen, { r: 30, helmet: false }, isFallen ? 'hurt' : 'smug', isFallen ? 2 : 0),
  );
};
