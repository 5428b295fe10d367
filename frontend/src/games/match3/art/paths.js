/** @import { Pen } from '../../../core/stage/stage.js' */

/** A cell's side in logical pixels. All art is drawn to it, round the origin. */
export const CELL = 64;
export const TURN = 2 * Math.PI;

/**
 * @param {Pen} pen
 * @param {number[][]} points
 */
export function polygon(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
}

/**
 * Points round the origin, clockwise from the top, at each of the radii in turn.
 * @param {number} count
 * @param {number[]} radii
 * @param {number} [offset] in steps
 */
export function around(count, radii, offset = 0) {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + offset) / count) * TURN;
    const radius = radii[index % radii.length];
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, TURN);
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} style
 */
export function fill(pen, style) {
  pen.fillStyle = style;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} style
 * @param {number} width
 * @param {string} [path] SVG path data, or else the pen's own path
 */
export function stroke(pen, style, width, path) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  if (path) pen.stroke(new Path2D(path));
  else pen.stroke();
}

/**
 * A four-pointed glint.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [colour]
 */
export function glint(pen, x, y, size, colour = '#fff') {
  pen.beginPath();
  pen.moveTo(x, y - size);
  pen.quadraticCurveTo(x, y, x + size, y);
  pen.quadraticCurveTo(x, y, x, y + size);
  pen.quadraticCurveTo(x, y, x - size, y);
  pen.quadraticCurveTo(x, y, x, y - size);
  fill(pen, colour);
}
