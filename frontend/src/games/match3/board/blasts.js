// How each special, and each pair of them, goes off.

import { clamp01, easeOut } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { blend } from '../../../core/stage/shapes.js';
import { tint } from '../art/gems.js';
import { CELL, circle, glint, stroke, TURN } from '../art/paths.js';
import { RAINBOW } from '../art/pieces.js';
import { shake, shards, shockwave } from './effects.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Sound } from '../audio.js' */
/** @import { Blast, EventOf } from '../types.js' */
/** @import { Picture } from './picture.js' */

/**
 * @type {Record<Blast, { ms: number, sound: Sound, shake: number, covers: (rows: number, cols: number) => boolean }>}
 */
export const BLASTS = {
  row: { ms: 190, sound: 'line', shake: 2, covers: (rows) => rows === 0 },
  column: { ms: 190, sound: 'line', shake: 2, covers: (_, cols) => cols === 0 },
  bomb: { ms: 190, sound: 'bomb', shake: 5, covers: (rows, cols) => Math.max(rows, cols) <= 1 },
  'wide-bomb': { ms: 220, sound: 'bomb', shake: 6, covers: (rows, cols) => rows + cols <= 2 },
  cross: { ms: 300, sound: 'line', shake: 6, covers: (rows, cols) => Math.min(rows, cols) === 0 },
  'triple-cross': { ms: 400, sound: 'huge', shake: 10, covers: (rows, cols) => Math.min(rows, cols) <= 1 },
  'big-bomb': { ms: 400, sound: 'huge', shake: 11, covers: (rows, cols) => Math.max(rows, cols) <= 2 },
  colour: { ms: 480, sound: 'colour', shake: 4, covers: (rows, cols) => rows + cols === 0 },
  board: { ms: 700, sound: 'huge', shake: 13, covers: () => true },
};

/**
 * @param {Picture} picture
 * @param {EventOf<'fired'>} fired
 */
export function showBlast(picture, { cell, blast, targets = [] }) {
  const at = picture.centreOf(cell);
  const hue = picture.run.cells[cell].piece?.colour ?? 3;
  const colour = tint(hue, 0.25);
  shake(picture, BLASTS[blast].shake);
  if (blast === 'colour') {
    for (const target of targets)
      bolt(picture, at, picture.centreOf(target), picture.run.cells[target].piece?.colour ?? 3);
    shockwave(picture, at, CELL * 1.3, '#fff', 600);
  } else if (blast === 'board') {
    rainbow(picture, at);
    shockwave(picture, at, CELL * 3, '#fff', 700);
  } else if (blast.endsWith('bomb')) {
    const cells = blast === 'bomb' ? 1.9 : blast === 'wide-bomb' ? 2.6 : 3.7;
    shockwave(picture, at, CELL * cells, colour);
    if (blast === 'big-bomb') shockwave(picture, at, CELL * 2.6, '#ffd23f', 760);
    shards(picture, at, ['#fff3a0', '#ff9d1f', colour], Math.round(cells * 9), CELL * cells * 0.8);
  } else {
    for (const offset of blast === 'triple-cross' ? [-CELL, 0, CELL] : [0]) {
      if (blast !== 'column') beam(picture, { x: at.x, y: at.y + offset }, 0, colour);
      if (blast !== 'row') beam(picture, { x: at.x + offset, y: at.y }, TURN / 4, colour);
    }
    if (blast.endsWith('cross')) shockwave(picture, at, CELL * 2, colour);
  }
}

/**
 * Two comets that leave a point in opposite directions.
 * @param {Picture} picture
 * @param {Point} at
 * @param {number} angle
 * @param {string} colour
 * @param {number} [ms]
 */
function beam(picture, at, angle, colour, ms = 480) {
  const length = Math.max(picture.stage.size.width, picture.stage.size.height);
  picture.overlay(
    ms,
    (pen, share) => {
      const reach = length * clamp01(share * 2);
      const half = 28 * (1 - share * share);
      pen.clip(picture.opening);
      pen.translate(at.x, at.y);
      pen.rotate(angle);
      pen.globalAlpha = prefersStillness() ? 0.4 : 1;
      pen.globalCompositeOperation = 'lighter';
      pen.fillStyle = blend(pen.createLinearGradient(0, -half, 0, half), ['#0000', colour, '#fff', colour, '#0000']);
      pen.fillRect(-reach, -half, 2 * reach, 2 * half);
      for (const x of [-reach, reach]) glint(pen, x, 0, 52);
    },
    1,
  );
}

/**
 * @param {Picture} picture
 * @param {Point} from
 * @param {Point} to
 * @param {number} colour
 */
function bolt(picture, from, to, colour) {
  const seed = Math.random() * TURN;
  picture.overlay(
    520,
    (pen, share) => {
      const grown = easeOut(clamp01(share * 2.2));
      const flicker = prefersStillness() ? 0 : Math.floor(share * 9);
      pen.globalAlpha = clamp01((1 - share) * 4);
      pen.globalCompositeOperation = 'lighter';
      pen.beginPath();
      for (let joint = 0; joint <= 7; joint++) {
        const along = (joint / 7) * grown;
        const jag = joint % 7 ? 10 : 0;
        const turn = seed * joint * joint + flicker * 2;
        pen.lineTo(
          from.x + (to.x - from.x) * along + Math.sin(turn) * jag,
          from.y + (to.y - from.y) * along + Math.cos(turn) * jag,
        );
      }
      stroke(pen, tint(colour, 0.1, 0.6), 9);
      stroke(pen, '#fff', 2.5);
      glint(pen, to.x, to.y, 30 * grown);
    },
    1,
  );
}

/**
 * Rings of every colour that sweep the whole board.
 * @param {Picture} picture
 * @param {Point} at
 */
function rainbow(picture, { x, y }) {
  const { width, height } = picture.stage.size;
  picture.overlay(
    1000,
    (pen, share) => {
      pen.clip(picture.opening);
      pen.globalAlpha = clamp01((1 - share) * 3) * (prefersStillness() ? 0.3 : 0.85);
      for (const [ring, colour] of RAINBOW.entries()) {
        circle(pen, x, y, Math.hypot(width, height) * share * 1.2 - ring * 22);
        stroke(pen, tint(colour, 0.25), 23);
      }
    },
    1,
  );
}
