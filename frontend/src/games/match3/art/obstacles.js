import { blend, roundedRect, shadow } from '../../../core/stage/shapes.js';
import { circle, fill, glint, polygon, stroke, TURN } from './paths.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Obstacle } from '../types.js' */

/** @type {Record<Obstacle, (pen: Pen, layers: number) => void>} Thickness shows in shape as well as in colour. */
export const OBSTACLES = { ice: paintIce, chain: paintChain, jelly: paintJelly };

/** @type {Record<Obstacle, string[]>} */
export const DEBRIS = {
  ice: ['#fff', '#bdeeff', '#6cc4f5'],
  chain: ['#e6ebf5', '#8b93a8'],
  jelly: ['#ffc2e6', '#ff6fbd'],
};

/**
 * @param {Pen} pen
 * @param {number} layers
 */
function paintJelly(pen, layers) {
  const colours = [
    ['#f9b4de', '#e576bb'],
    ['#f060ad', '#b8237c'],
    ['#a81f74', '#650d52'],
  ][layers - 1];
  roundedRect(pen, -30.5, -30.5, 61, 61, 13);
  fill(pen, blend(pen.createLinearGradient(0, -30, 0, 30), colours));
  for (let ring = 0; ring < layers; ring++) {
    const half = 30 - ring * 4.5;
    roundedRect(pen, -half, -half, half * 2, half * 2, 13 - ring * 3);
    stroke(pen, 'rgba(255,226,246,.75)', 1.5);
  }
  stroke(pen, 'rgba(255,255,255,.85)', 3, 'M-26-14q-1-12 12-12');
  for (const [x, y, radius] of [
    [23, 23, 3],
    [17, 26, 1.6],
    [-24, 22, 2],
  ]) {
    circle(pen, x, y, radius);
    fill(pen, 'rgba(255,255,255,.55)');
  }
}

/**
 * @param {Pen} pen
 * @param {number} layers
 */
function paintIce(pen, layers) {
  const colours = [
    ['#effcff', '#a9e2f7'],
    ['#b4e8ff', '#4fabea'],
    ['#6db9f5', '#2a5fcb'],
  ][layers - 1];
  roundedRect(pen, -30.5, -30.5, 61, 61, 8);
  fill(pen, blend(pen.createLinearGradient(-20, -30, 20, 30), colours));
  stroke(pen, '#28609f', 1.5);
  pen.save();
  pen.clip();
  polygon(pen, [
    [-31, -31],
    [31, -31],
    [22, -22],
    [-22, -22],
    [-22, 22],
    [-31, 31],
  ]);
  fill(pen, 'rgba(255,255,255,.55)');
  polygon(pen, [
    [31, 31],
    [31, -31],
    [22, -22],
    [22, 22],
    [-22, 22],
    [-31, 31],
  ]);
  fill(pen, 'rgba(20,80,170,.3)');
  stroke(pen, 'rgba(255,255,255,.35)', 8, 'M-20 6L6-20');
  stroke(pen, 'rgba(255,255,255,.35)', 3, 'M-18 17L17-18');
  if (layers === 1) stroke(pen, '#4a94cf', 1.5, 'M-8-30l5 14-7 9 11 8-3 12 7 17M1 1l14-5 15 7M-10-7l-20 4M-2 13l-14 7');
  if (layers === 2) stroke(pen, '#eafaff', 1.5, 'M14-30l-5 12 5 8M-30 12l12-2 7 7');
  for (let arm = 0; layers === 3 && arm < 6; arm++) {
    pen.rotate(TURN / 6);
    stroke(pen, '#fff', 2.2, 'M0 0v-17M-5-14l5 5 5-5');
  }
  pen.restore();
  glint(pen, -21, -21, 8);
}

/**
 * @param {Pen} pen
 * @param {number} layers
 */
function paintChain(pen, layers) {
  shadow(pen, 'rgba(0,0,0,.55)', 2, 1.5);
  for (const angle of [-TURN / 8, TURN / 8, 0].slice(0, layers)) {
    const reach = angle ? 30 : 20;
    pen.save();
    pen.rotate(angle);
    for (let x = -reach; x <= reach; x += 20) {
      roundedRect(pen, x - 7.5, -5, 15, 10, 5);
      stroke(pen, '#232538', 5.5);
      stroke(pen, blend(pen.createLinearGradient(0, -6, 0, 6), ['#fff', '#8f9ab4']), 3);
    }
    for (let x = 10 - reach; x < reach; x += 20) {
      stroke(pen, '#232538', 6, `M${x - 5} 0h10`);
      stroke(pen, '#dde4f2', 3.4, `M${x - 5} 0h10`);
    }
    pen.restore();
  }
}
