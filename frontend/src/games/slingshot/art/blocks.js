import { steadyRandom } from '../../../core/stage/shapes.js';
import { fill, inked, line, oval, within } from './brush.js';
import { SCENERIES } from './sceneries.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Background, Block, Material } from '../level.js' */

/** @typedef {(pen: Pen, w: number, h: number, random: () => number, tones: Tones) => void} Texture */
/** @typedef {{ face: string, light: string, dark: string, edge: string }} Tones */

/** @type {Record<Exclude<Material, 'rock'>, Tones>} */
export const TONES = {
  wood: { face: '#e3a455', light: '#f7cd8a', dark: '#b9742f', edge: '#5a3216' },
  ice: { face: '#9fdff7', light: '#f0fcff', dark: '#62b6e3', edge: '#22608f' },
  stone: { face: '#a3a7b0', light: '#d0d3d9', dark: '#787d89', edge: '#33343f' },
  explosive: { face: '#dc4030', light: '#ff7f62', dark: '#a02722', edge: '#47130f' },
};

/** @param {Block} block */
function outlineOf({ w, h, shape = 'box' }) {
  if (shape === 'round') return oval(0, 0, w / 2);
  if (shape === 'box') return `M${-w / 2} ${-h / 2}h${w}v${h}h${-w}z`;
  const tip = { roof: 0, 'ramp-up': w / 2, 'ramp-down': -w / 2 }[shape];
  return `M${-w / 2} ${h / 2}L${tip} ${-h / 2}L${w / 2} ${h / 2}z`;
}

/** @type {Record<Material, Texture>} */
const TEXTURES = {
  wood(pen, w, h, random, { dark, edge }) {
    const [length, across] = w >= h ? [w, h] : [h, w];
    if (w < h) pen.rotate(Math.PI / 2);
    for (let y = -across / 2 + 4.5; y < across / 2 - 2; y += 4.5) {
      const run = length * (0.3 + random() * 0.4);
      line(pen, `M${-length / 2 + random() * (length - run)} ${y}q${run / 2} ${random() * 4 - 2} ${run} 0`, 1, dark);
    }
    if (across > 28)
      for (let y = across / 2 - 14; y > -across / 2 + 5; y -= 14) line(pen, `M${-length} ${y}H${length}`, 1.6, dark);
    else fill(pen, oval(6 - length / 2, 0, 1.3) + oval(length / 2 - 6, 0, 1.3), edge);
  },
  ice(pen, w, h, random) {
    for (let at = -(w + h) / 2 + random() * 16; at < (w + h) / 2; at += 26 + random() * 18) {
      line(pen, `M${at - h} ${h}L${at + h} ${-h}`, 6, 'rgba(255,255,255,0.5)');
      line(pen, `M${at + 9 - h} ${h}L${at + 9 + h} ${-h}`, 1.6, 'rgba(255,255,255,0.6)');
    }
  },
  stone(pen, w, h, random, { light, dark }) {
    for (let speck = 0; speck < Math.min(300, (w * h) / 70); speck++) {
      const size = 0.8 + random() * 1.8;
      fill(pen, oval((random() - 0.5) * w, (random() - 0.5) * h, size * 1.4, size), speck % 3 ? dark : light);
    }
  },
  explosive(pen, w, h, _random, { edge }) {
    const band = Math.min(7, h / 5);
    for (const top of [-h / 2, h / 2 - band]) {
      fill(pen, `M${-w / 2} ${top}h${w}v${band}h${-w}z`, '#ffd23f');
      for (let x = -w / 2; x < w / 2; x += 10) fill(pen, `M${x} ${top}h5l-4 ${band}h-5z`, edge);
    }
    pen.scale(Math.min(w, h) / 40, Math.min(w, h) / 40);
    inked(pen, 'M0-12l3 6l7-4l-2 7l6 3l-7 3l2 7l-6-4l-4 6l-2-7l-8 2l4-6l-6-5l8-1l-1-7z', '#ffe066', 1.4);
    fill(pen, oval(0, 0, 3.4), '#ff7a2b');
  },
  rock(pen, w, h, random, { light, dark }) {
    for (let y = -h / 2 + 20; y < h / 2; y += 24) {
      for (let x = -w / 2 - random() * 40; x < w / 2; x += 50 + random() * 40) {
        line(pen, `M${x} ${y + random() * 8}l${14 + random() * 12} -2l${8 + random() * 14} 3`, 2.5, dark);
        fill(pen, oval(x + random() * 40, y - 8, 3 + random() * 4, 2.2), light);
      }
    }
  },
};

/**
 * Each degree of wear adds cracks to those of the one before.
 * @param {Pen} pen
 * @param {Block} block
 * @param {number} wear
 * @param {Tones} tones
 */
function paintCracks(pen, { w, h }, wear, tones) {
  const random = steadyRandom(Math.round(w * 131 + h * 977));
  const [length, across] = w >= h ? [w, h] : [h, w];
  if (w < h) pen.rotate(Math.PI / 2);
  for (let crack = 0; crack < wear * 2; crack++) {
    const side = crack % 2 ? 1 : -1;
    const start = `M${(((crack * 0.382 + 0.35) % 1) - 0.5) * length * 0.85} ${(side * across) / 2}`;
    const zigzag = [1, -1, 1, -1].map(
      (way) => `l${way * (2 + random() * 6)} ${-side * across * (0.1 + random() * 0.14)}`,
    );
    line(pen, start + zigzag.join(''), 3.4, tones.light);
    line(pen, start + zigzag.join(''), 1.6, tones.edge);
    fill(pen, `${start}m-3 0l5 ${-side * 4}l2 ${side * 4}z`, tones.edge);
  }
}

/**
 * Paints a block round the origin, unturned.
 * @param {Pen} pen
 * @param {Block} block
 * @param {Background} background gives a rock its colour
 * @param {number} [wear] from 0 to 3
 */
export function paintBlockBody(pen, block, background, wear = 0) {
  const { type, w, h } = block;
  const tones = type === 'rock' ? SCENERIES[background].rock : TONES[type];
  const outline = new Path2D(outlineOf(block));
  fill(pen, outline, tones.face);
  within(pen, outline, () => TEXTURES[type](pen, w, h, steadyRandom(Math.round(w * 7919 + h * 104729)), tones));
  if (type !== 'explosive') {
    within(pen, outline, () => {
      pen.translate(-2, -2);
      line(pen, outline, 3, tones.dark);
      pen.translate(4, 4);
      line(pen, outline, 2, tones.light);
    });
  }
  if (wear > 0) within(pen, outline, () => paintCracks(pen, block, wear, tones));
  line(pen, outline, 2.2, tones.edge);
}
