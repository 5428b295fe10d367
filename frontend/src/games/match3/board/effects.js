// What is drawn over the board and changes nothing on it.

import { clamp01, easeIn, easeOut, overshoot, wobble } from '../../../core/stage/easing.js';
import { drawLettering } from '../../../core/stage/lettering.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { blend } from '../../../core/stage/shapes.js';
import { tint } from '../art/gems.js';
import { ICONS } from '../art/icons.js';
import { GOLD, HEAT } from '../art/letters.js';
import { circle, fill, glint, polygon, stroke, TURN } from '../art/paths.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Pen, Stage } from '../../../core/stage/stage.js' */
/** @import { Piece } from '../types.js' */
/** @import { Picture } from './picture.js' */

const POP_MS = 220;
/** With this many effects under way, more shards would cost frames and not be seen. */
const CROWDED = 24;
/** In a crowd, one gem in so many leaves shards. */
const SHATTERING_IN_CROWD = 4;
/** Points grow with each cascade up to this one. */
export const LARGEST_CASCADE = 6;
/** In logical pixels, for both sides of a banner. */
const BANNER_MARGIN = 50;
const LAYER = { debris: 1, points: 2, banner: 3 };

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
      pen.globalAlpha = 1 - age;
      stroke(pen, '#fff', 6 * (1 - age));
      pen.globalAlpha = 1;
    }
    pen.scale(1.12 * (1 - age), 1.12 * (1 - age));
    picture.drawPiece(pen, piece, 0.45);
  });
  const colour = piece.colour ?? 3;
  const isCrowded = picture.overlays.size >= CROWDED;
  if (into !== undefined || (isCrowded && cell % SHATTERING_IN_CROWD !== 0)) return;
  shards(picture, from, [tint(colour, 0.5), tint(colour), tint(colour, -0.3)], isCrowded ? 4 : 7, 52, delayMs);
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

/** @param {number} cascade */
const sizeOfPoints = (cascade) => 26 + 6 * Math.min(cascade, LARGEST_CASCADE);

/**
 * @param {Pen} pen
 * @param {Stage} stage
 * @param {string} text
 * @param {number} cascade
 */
export const drawPoints = (pen, { scale }, text, cascade) =>
  drawLettering(pen, text, HEAT[Math.min(cascade, HEAT.length) - 1], { size: sizeOfPoints(cascade), scale });

/**
 * @param {Pen} pen
 * @param {Stage} stage
 * @param {string} text
 * @param {number} [size]
 */
export const drawHeadline = (pen, { scale, size: { width } }, text, size = 64) =>
  drawLettering(pen, text, GOLD, { size, scale, widest: width - BANNER_MARGIN });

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
  const size = sizeOfPoints(cascade);
  const inset = size * text.length * 0.32;
  const x = Math.max(inset, Math.min(picture.stage.size.width - inset, mean('x')));
  const y = Math.max(size / 2 + 48, mean('y'));
  picture.overlay(
    950,
    (pen, share) => {
      const grown = prefersStillness() ? 1 : overshoot(clamp01(share * 4));
      pen.globalAlpha = clamp01((1 - share) * 4);
      pen.translate(x, y - (prefersStillness() ? 0 : 44 * easeOut(share)));
      pen.scale(grown, grown);
      drawPoints(pen, picture.stage, text, cascade);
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
      drawHeadline(pen, picture.stage, text, small ? 52 : undefined);
      pen.translate(0, 52);
      drawLettering(pen, small, HEAT[0], { size: 25, scale: picture.stage.scale, widest: width - BANNER_MARGIN });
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
