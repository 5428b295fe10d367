// How each attack is shown on the board: its marks beforehand, and the blow itself.

import { clamp01, easeOut } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { blend, roundedRect } from '../../../core/stage/shapes.js';
import { CELL, circle, fill, stroke } from '../art/paths.js';
import { shockwave } from '../board/effects.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Picture } from '../board/picture.js' */
/** @import { Attack } from '../types.js' */

/** @type {Record<Attack, { colour: string, sign: string }>} the sign tells them apart without the colour */
export const ATTACKS = {
  flood: { colour: '#ff7fc8', sign: 'M-7-3q3.5-5 7 0t7 0M-7 4q3.5-5 7 0t7 0' },
  freeze: { colour: '#8fe4ff', sign: 'M0-8V8M-7-4L7 4M7-4L-7 4' },
  chain: { colour: '#ff9d4a', sign: 'M-5-1h10v8H-5zM-3-1v-3a3 3 0 0 1 6 0v3' },
  lightning: { colour: '#ffe14d', sign: 'M3-8L-4 1h8l-7 8' },
};

const SPRITE = { width: 80, height: 80 };

/**
 * A round badge, 26 logical pixels across.
 * @param {Pen} pen
 * @param {Attack} attack
 */
export function paintSign(pen, attack) {
  circle(pen, 0, 0, 12);
  fill(pen, ATTACKS[attack].colour);
  stroke(pen, '#1a0a33', 2);
  stroke(pen, '#1a0a33', 2.4, ATTACKS[attack].sign);
}

/**
 * The cells that he will strike, which beat faster before the last move.
 * @param {Picture} picture
 * @param {Pen} pen
 */
export function drawMarks(picture, pen) {
  const { threat } = picture.run;
  if (!threat) return;
  const { attack, cells, inMoves } = threat;
  const beat = prefersStillness() ? 0 : Math.sin(performance.now() / (inMoves === 1 ? 130 : 380));
  for (const cell of cells) {
    const { x, y } = picture.centreOf(cell);
    pen.save();
    pen.translate(x, y);
    pen.scale(0.97 + 0.04 * beat, 0.97 + 0.04 * beat);
    picture.stage.stamp(`mark ${attack}`, SPRITE, (sprite) => {
      roundedRect(sprite, -29, -29, 58, 58, 10);
      fill(sprite, `${ATTACKS[attack].colour}38`);
      stroke(sprite, '#1a0a33', 7.5);
      stroke(sprite, ATTACKS[attack].colour, 4.5);
      sprite.translate(19, -19);
      paintSign(sprite, attack);
    });
    pen.restore();
  }
}

/**
 * @param {Picture} picture
 * @param {Attack} attack
 * @param {number[]} cells
 */
export function showBlow(picture, attack, cells) {
  if (cells.length === 0) return;
  if (attack === 'lightning') bolt(picture, picture.centreOf(cells[0]).x);
  else if (attack === 'flood') wave(picture, picture.centreOf(cells[0]).y);
  else for (const cell of cells) shockwave(picture, picture.centreOf(cell), CELL * 0.8, ATTACKS[attack].colour);
}

/**
 * @param {Picture} picture
 * @param {number} x
 */
function bolt(picture, x) {
  const { height } = picture.stage.size;
  picture.overlay(
    560,
    (pen, share) => {
      pen.globalAlpha = clamp01((1 - share) * 2) * (prefersStillness() ? 0.5 : 1);
      pen.fillStyle = blend(pen.createLinearGradient(x - CELL, 0, x + CELL, 0), [
        '#ffe14d00',
        '#fff3a8b0',
        '#ffe14d00',
      ]);
      pen.fillRect(x - CELL, 0, 2 * CELL, height);
      pen.beginPath();
      for (let joint = 0; joint <= 9; joint++)
        pen.lineTo(x + (joint % 2 ? 20 : -20) * Math.cos(joint * joint), (height * joint) / 9);
      stroke(pen, '#ffd23f', 20);
      stroke(pen, '#fff', 9);
    },
    1,
  );
}

/**
 * @param {Picture} picture
 * @param {number} y
 */
function wave(picture, y) {
  const { width } = picture.stage.size;
  picture.overlay(
    700,
    (pen, share) => {
      const crest = prefersStillness() ? width : (width + CELL) * easeOut(clamp01(share * 1.5));
      pen.clip(picture.opening);
      pen.globalAlpha = clamp01((1 - share) * 3);
      pen.beginPath();
      pen.moveTo(0, y + 32);
      for (let x = 0; x <= crest; x += 8)
        pen.lineTo(x, y - 26 - 8 * Math.sin((x - crest) / 16) - 30 * clamp01(1 - (crest - x) / 110));
      pen.quadraticCurveTo(crest + 30, y - 30, crest - 10, y + 32);
      fill(pen, blend(pen.createLinearGradient(0, y - 60, 0, y + 32), ['#ffd0ea', '#f060ade0', '#b8237ce0']));
      stroke(pen, '#fff', 4);
    },
    1,
  );
}
