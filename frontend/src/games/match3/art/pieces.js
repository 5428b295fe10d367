import { blend, shadow } from '../../../core/stage/shapes.js';
import { outlineOf, paintGem, tint } from './gems.js';
import { around, circle, fill, glint, polygon, stroke, TURN } from './paths.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Piece } from '../types.js' */

/**
 * Draws a part that never changes, from a cache or afresh.
 * @typedef {(name: string, paint: (pen: Pen) => void) => void} Stamp
 */

export const RAINBOW = [0, 5, 3, 2, 1, 4];

/**
 * Draws a piece at the origin.
 * @param {Pen} pen
 * @param {Stamp} stamp
 * @param {Piece} piece
 * @param {number} seconds moves the parts of a special
 */
export function drawPiece(pen, stamp, { colour, special, stone }, seconds) {
  const beat = Math.sin(seconds * 5);
  /** @type {(angle: number, scale: number, name: string, paint: (pen: Pen) => void) => void} */
  const part = (angle, scale, name, paint) => {
    pen.save();
    pen.rotate(angle);
    pen.scale(scale, scale);
    stamp(name, paint);
    pen.restore();
  };
  if (stone) {
    part(seconds * 0.6, 1, 'rays', paintRays);
    part(Math.sin(seconds * 2) * 0.1, 1, 'stone', paintStone);
  } else if (colour === null) {
    part(-seconds * 0.8, 1, 'rays', paintRays);
    part(seconds * 1.6, 1, 'swirl', paintSwirl);
    stamp('glass', paintGlass);
    glint(pen, 0, 0, 14 + beat * 3);
  } else if (special === 'bomb') {
    part(seconds * 0.9, 1 + beat * 0.04, `flames ${colour}`, (sprite) => paintFlames(sprite, colour));
    stamp(`shell ${colour}`, (sprite) => paintShell(sprite, colour));
    part(0, 0.66 + beat * 0.04, `gem ${colour}`, (sprite) => paintGem(sprite, colour));
    glint(pen, 24, -27, 8 + Math.sin(seconds * 17) * 2.5, '#fff3a0');
  } else if (special) {
    const angle = special === 'row-blaster' ? 0 : TURN / 4;
    stamp(`${special} ${colour}`, (sprite) => paintBlaster(sprite, colour, angle));
    part(angle, 1 + beat * 0.07, `arrows ${colour}`, (sprite) => paintArrows(sprite, colour));
  } else {
    stamp(`gem ${colour}`, (sprite) => paintGem(sprite, colour));
  }
}

/**
 * @param {Pen} pen
 * @param {number} colour
 * @param {number} angle
 */
function paintBlaster(pen, colour, angle) {
  circle(pen, 0, 0, 36);
  fill(pen, blend(pen.createRadialGradient(0, 0, 14, 0, 0, 36), [tint(colour, 0.7, 0.95), tint(colour, 0.3, 0)]));
  pen.scale(0.9, 0.9);
  paintGem(pen, colour);
  polygon(pen, outlineOf(colour));
  stroke(pen, '#fff', 1.6);
  pen.clip();
  pen.rotate(angle);
  shadow(pen, '#fff', 4);
  stroke(pen, 'rgba(255,255,255,.92)', 3.6, 'M-30-11H30M-30 1H30M-30 13H30');
}

/**
 * @param {Pen} pen
 * @param {number} colour
 */
function paintArrows(pen, colour) {
  const arrows = 'M24-9l8 9-8 9zM-24-9l-8 9 8 9z';
  stroke(pen, tint(colour, -1), 4, arrows);
  pen.fillStyle = '#fff';
  pen.fill(new Path2D(arrows));
}

/**
 * @param {Pen} pen
 * @param {number} colour
 */
function paintFlames(pen, colour) {
  shadow(pen, tint(colour, 0.3), 6);
  polygon(pen, around(24, [34, 26]));
  fill(pen, blend(pen.createRadialGradient(0, 0, 24, 0, 0, 34), ['#fff', tint(colour, 0.2)]));
}

/**
 * @param {Pen} pen
 * @param {number} colour
 */
function paintShell(pen, colour) {
  stroke(pen, '#2a1640', 12, 'M14-16l4-4');
  stroke(pen, '#f0c05a', 8, 'M14-16l4-4');
  circle(pen, 0, 0, 24.5);
  fill(pen, blend(pen.createRadialGradient(-6, -8, 2, 0, 0, 26), [tint(colour, -0.3), tint(colour, -1.2), '#160b28']));
  stroke(pen, tint(colour, 0.1), 2.5);
  stroke(pen, 'rgba(255,255,255,.6)', 2, 'M-19-8a20 20 0 0 1 11-11');
}

/** @param {Pen} pen */
function paintRays(pen) {
  polygon(pen, around(20, [39, 21]));
  fill(pen, blend(pen.createRadialGradient(0, 0, 20, 0, 0, 39), ['#fffbe0', 'rgba(255,230,140,.1)']));
}

/** @param {Pen} pen */
function paintSwirl(pen) {
  circle(pen, 0, 0, 26);
  fill(pen, '#1c0f3a');
  pen.clip();
  for (const colour of RAINBOW) {
    pen.rotate(TURN / RAINBOW.length);
    pen.fillStyle = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 27), ['#fff', tint(colour, 0.1), tint(colour, -0.2)]);
    pen.fill(new Path2D('M0 0Q16-12 30 0L30 26 15 26Q18.4 7.9 0 0'));
  }
}

/** @param {Pen} pen */
function paintGlass(pen) {
  circle(pen, 0, 0, 26);
  fill(
    pen,
    blend(pen.createRadialGradient(-5, -7, 12, 0, 0, 27), ['rgba(30,8,70,0)', 'rgba(30,8,70,.08)', 'rgba(30,8,70,.6)']),
  );
  stroke(pen, '#fff6d0', 2);
  pen.beginPath();
  pen.ellipse(-8, -15, 11, 5.5, -0.5, 0, TURN);
  fill(pen, 'rgba(255,255,255,.6)');
}

/** @param {Pen} pen */
function paintStone(pen) {
  const points = around(10, [27, 15]);
  pen.translate(0, 2);
  polygon(pen, points);
  stroke(pen, '#8a4a08', 7);
  stroke(pen, '#ffdd70', 4);
  for (const [index, point] of points.entries()) {
    polygon(pen, [[0, 0], point, points[(index + 1) % points.length]]);
    fill(pen, index % 2 ? '#fffbe2' : '#ffd764');
  }
  circle(pen, 0, 0, 12);
  fill(pen, '#fff1b4');
  stroke(pen, '#5a2c08', 3.4, 'M-5-4v2.5M5-4v2.5');
  stroke(pen, '#5a2c08', 1.6, 'M-3.5 4q3.5 4 7 0');
  stroke(pen, '#ff9c7a', 3.4, 'M-10.5 3h1M9.5 3h1');
}
