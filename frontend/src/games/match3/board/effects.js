// What is drawn over the board and changes nothing on it.

import { clamp01, easeIn, easeOut, overshoot, wobble } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { blend } from '../../../core/stage/shapes.js';
import { paintSprite } from '../../../core/stage/stage.js';
import { tint } from '../art/gems.js';
import { ICONS } from '../art/icons.js';
import { circle, fill, glint, polygon, stroke, TURN } from '../art/paths.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Piece } from '../types.js' */
/** @import { Picture } from './picture.js' */

const FONT = 'ui-rounded, "SF Pro Rounded", "Segoe UI", Roboto, "Noto Sans", "PingFang SC", sans-serif';
const POP_MS = 220;
/** With this many effects under way, more shards would cost frames and not be seen. */
const CROWDED = 24;
const LAYER = { debris: 1, points: 2, banner: 3 };

/** The fill of a score, hotter with each cascade. */
const HEAT = [
  ['#fff', '#e4ecff'],
  ['#fffbc4', '#ffd21f'],
  ['#ffe27a', '#ff8a1f'],
  ['#ffab7a', '#ff2f2f'],
];

/**
 * @param {Picture} picture
 * @param {Point} at
 * @param {string[]} colours
 * @param {number} count
 * @param {number} [reach] in logical pixels
 * @param {number} [delayMs]
 */
export function shards(picture, at, colours, count, reach = 60, delayMs = 0) {
  if (prefersStillness()) return;
  const flying = Array.from({ length: count }, () => ({
    angle: Math.random() * TURN,
    far: reach * (0.4 + Math.random()),
    size: 4 + Math.random() * 6,
  }));
  const ms = 620 + delayMs;
  picture.overlay(
    ms,
    (pen, share) => {
      const age = (share * ms - delayMs) / (ms - delayMs);
      if (age < 0) return;
      for (const [index, { angle, far, size }] of flying.entries()) {
        const x = at.x + Math.cos(angle) * far * easeOut(age);
        const y = at.y + Math.sin(angle) * far * easeOut(age) + 70 * age * age;
        const radius = size * (1 - easeIn(age));
        const corner = (/** @type {number} */ turn) => [
          x + Math.cos(turn + far * age * 0.2) * radius,
          y + Math.sin(turn + far * age * 0.2) * radius,
        ];
        if (index % 4 === 3) glint(pen, x, y, radius * 1.4);
        else {
          polygon(pen, [angle, angle + 2.4, angle + 3.7].map(corner));
          fill(pen, colours[index % colours.length]);
        }
      }
    },
    LAYER.debris,
  );
}

/**
 * Shows a piece that the board no longer draws, until it bursts.
 * @param {Picture} picture
 * @param {number} cell
 * @param {Piece} piece
 * @param {{ delayMs?: number, into?: number }} [how] `into` is the cell that it merges into
 */
export function pop(picture, cell, piece, { delayMs = 0, into } = {}) {
  const from = picture.centreOf(cell);
  const to = picture.centreOf(into ?? cell);
  const ms = POP_MS + delayMs;
  picture.overlay(ms, (pen, share) => {
    const age = clamp01((share * ms - delayMs) / POP_MS);
    pen.translate(from.x + (to.x - from.x) * easeOut(age), from.y + (to.y - from.y) * easeOut(age));
    if (into === undefined && age > 0) {
      circle(pen, 0, 0, 16 + 24 * easeOut(age));
      stroke(pen, `rgba(255,255,255,${1 - age})`, 6 * (1 - age));
    }
    pen.scale(1.12 * (1 - age), 1.12 * (1 - age));
    picture.drawPiece(pen, piece, 0.45);
  });
  const colour = piece.colour ?? 3;
  const count = picture.overlays.size < CROWDED ? 7 : 2;
  if (into === undefined)
    shards(picture, from, [tint(colour, 0.5), tint(colour), tint(colour, -0.3)], count, 52, delayMs);
}

/**
 * @param {Picture} picture
 * @param {Point} at
 * @param {number} radius
 * @param {string} colour
 * @param {number} [ms]
 */
export function shockwave(picture, { x, y }, radius, colour, ms = 480) {
  picture.overlay(
    ms,
    (pen, share) => {
      const reach = radius * (0.2 + 0.8 * easeOut(share));
      pen.globalAlpha = (1 - easeIn(share)) * (prefersStillness() ? 0.4 : 1);
      pen.globalCompositeOperation = 'lighter';
      pen.clip(picture.opening);
      circle(pen, x, y, reach);
      const core = `rgba(255,250,220,${1 - share})`;
      fill(
        pen,
        blend(pen.createRadialGradient(x, y, 0, x, y, reach), [
          core,
          `rgba(255,190,80,${0.7 * (1 - share)})`,
          'rgba(255,120,40,.08)',
        ]),
      );
      stroke(pen, colour, radius * 0.14 * (1 - share));
      stroke(pen, '#fff', radius * 0.04 * (1 - share));
    },
    LAYER.debris,
  );
}

/**
 * @param {Picture} picture
 * @param {number} strength in logical pixels
 */
export function shake(picture, strength) {
  if (!prefersStillness())
    picture.timeline.play({
      ms: 380,
      update: (share) => Object.assign(picture, { shake: wobble(share, 4) * strength }),
    });
}

/**
 * Letters are painted once, since text that grows would be outlined afresh in every frame.
 * @param {Picture} picture
 * @param {string} text
 * @param {number} size
 * @param {string[]} colours
 * @param {number} widest
 * @returns {(pen: Pen) => void} draws them at the pen's origin
 */
function lettering(picture, text, size, colours, widest) {
  const [width, height] = [Math.min(widest, text.length * size) + size / 2, size * 1.6];
  const sprite = paintSprite(width, height, picture.stage.scale || 1, (pen) => {
    Object.assign(pen, { font: `900 ${size}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    Object.assign(pen, { strokeStyle: '#33104a', lineWidth: size * 0.24, lineJoin: 'round' });
    pen.strokeText(text, 0, size * 0.07, widest);
    pen.strokeText(text, 0, 0, widest);
    pen.fillStyle = blend(pen.createLinearGradient(0, -size * 0.35, 0, size * 0.35), colours);
    pen.fillText(text, 0, 0, widest);
  });
  return (pen) => pen.drawImage(sprite, -width / 2, -height / 2, width, height);
}

/**
 * @param {Picture} picture
 * @param {number[]} cells
 * @param {string} text
 * @param {number} cascade
 */
export function floatPoints(picture, cells, text, cascade) {
  const centres = cells.map((cell) => picture.centreOf(cell));
  const mean = (/** @type {'x' | 'y'} */ axis) =>
    centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const size = 26 + 6 * Math.min(cascade, 6);
  const inset = size * text.length * 0.32;
  const x = Math.max(inset, Math.min(picture.stage.size.width - inset, mean('x')));
  const y = Math.max(size / 2 + 48, mean('y'));
  const drawPoints = lettering(picture, text, size, HEAT[Math.min(cascade, HEAT.length) - 1], 400);
  picture.overlay(
    950,
    (pen, share) => {
      const grown = prefersStillness() ? 1 : overshoot(clamp01(share * 4));
      pen.globalAlpha = clamp01((1 - share) * 4);
      pen.translate(x, y - (prefersStillness() ? 0 : 44 * easeOut(share)));
      pen.scale(grown, grown);
      drawPoints(pen);
    },
    LAYER.points,
  );
}

/**
 * Large words across the board, in place of any before them.
 * @param {Picture} picture
 * @param {string} text
 * @param {string} [small] a line beneath
 */
export function banner(picture, text, small = '') {
  const { width, height } = picture.stage.size;
  for (const overlay of picture.overlays) if (overlay.layer === LAYER.banner) picture.overlays.delete(overlay);
  const drawLarge = lettering(picture, text, small ? 52 : 64, ['#fffde0', '#ffd83d', '#ff9d1f'], width - 50);
  const drawSmall = lettering(picture, small, 25, HEAT[0], width - 50);
  picture.overlay(
    small ? 1900 : 1150,
    (pen, share) => {
      const grown = prefersStillness() ? 1 : overshoot(clamp01(share * 6));
      pen.globalAlpha = clamp01((1 - share) * 6);
      pen.translate(width / 2, height * 0.42);
      if (small) {
        pen.fillStyle = blend(pen.createLinearGradient(-width / 2, 0, width / 2, 0), [
          '#1a0a3300',
          '#1a0a33e0',
          '#1a0a33e0',
          '#1a0a33e0',
          '#1a0a3300',
        ]);
        pen.fillRect(-width / 2, -52 * grown, width, 134 * grown);
      } else pen.rotate(-0.06);
      pen.scale(grown, grown);
      drawLarge(pen);
      pen.translate(0, 52);
      drawSmall(pen);
    },
    LAYER.banner,
  );
}

/**
 * @param {Picture} picture
 * @param {number} cell
 * @param {number} ms until it strikes
 */
export function swingHammer(picture, cell, ms) {
  const { x, y } = picture.centreOf(cell);
  picture.overlay(
    ms,
    (pen, share) => {
      pen.translate(x + 46, y + 20);
      pen.rotate(0.5 * Math.sin(share * Math.PI) - 1.8 * share ** 4);
      pen.scale(1.4, 1.4);
      pen.translate(14, -20);
      ICONS.hammer(pen);
    },
    LAYER.points,
  );
}

/** @param {Picture} picture */
export function celebrate(picture) {
  const { width, height } = picture.stage.size;
  const colours = [0, 1, 2, 3, 4].map((colour) => tint(colour, 0.2));
  for (let burst = 0; burst < 7; burst++) {
    shards(
      picture,
      { x: width * (0.15 + 0.7 * Math.random()), y: height * (0.15 + 0.55 * Math.random()) },
      colours,
      26,
      130,
      burst * 110,
    );
  }
}
