/** @import { Pen } from './stage.js' */

/**
 * Begins a path of a rounded rectangle. Safari has `roundRect` only from version 16.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
export function roundedRect(pen, x, y, width, height, radius) {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

/**
 * Spreads the colours evenly over a gradient.
 * @param {CanvasGradient} gradient
 * @param {string[]} colours
 */
export function blend(gradient, colours) {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/**
 * Casts a shadow in logical pixels: a pen's own shadows ignore its scale.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} blur
 * @param {number} [drop]
 */
export function shadow(pen, colour, blur, drop = 0) {
  const { a, b } = pen.getTransform();
  const scale = Math.hypot(a, b);
  pen.shadowColor = colour;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetY = drop * scale;
}

/** @typedef {(x: number, y: number, angle?: number, width?: number, height?: number) => void} Place */

/**
 * For a crowd of things: moves the pen from where it is now to each one's place, angle in radians and scale, in one
 * call where saving and restoring it takes five. `place(0, 0)` brings it back. The pen must not be turned.
 * @param {Pen} pen
 * @returns {Place}
 */
export function placesFrom(pen) {
  const { a, d, e, f } = pen.getTransform();
  return (x, y, angle = 0, width = 1, height = width) => {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    pen.setTransform(a * cos * width, d * sin * width, -a * sin * height, d * cos * height, a * x + e, d * y + f);
  };
}

/**
 * Numbers from 0 to 1 that are the same each time, so that a texture stays as it is when it is painted again.
 * @param {number} seed
 */
export function steadyRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
