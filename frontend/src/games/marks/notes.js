// What an analysis writes on the board. Each painter draws round the pen's origin, at a cell.

/** @import { Pen } from '../../core/stage/stage.js' */

/** On a board with cells this small, a number stands on the piece itself. */
const STONE_PITCH = 45;

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {{ radius: number, ink: string, disc?: string }} look
 */
function label(pen, text, { radius, ink, disc }) {
  if (disc) {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: disc, strokeStyle: '#ffffff', lineWidth: radius / 7 }).fill();
    pen.stroke();
  }
  Object.assign(pen, {
    fillStyle: ink,
    font: `800 ${radius * 1.15}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.fillText(text, 0, radius / 14, radius * 1.7);
}

/**
 * @param {Pen} pen
 * @param {number} index of the move
 * @param {number} pitch
 */
export function paintNumber(pen, index, pitch) {
  const text = String(index + 1);
  if (pitch < STONE_PITCH)
    return label(pen, text, { radius: pitch / 2.3, ink: index % 2 === 0 ? '#ffffff' : '#1d130e' });
  pen.translate(-pitch / 3.2, pitch / 3.2);
  label(pen, text, { radius: 9 + pitch / 13, ink: '#ffffff', disc: '#1d130e' });
}

/**
 * Chess's signs for a mistake and for a blunder.
 * @param {Pen} pen
 * @param {string} verdict
 * @param {number} pitch
 */
export function paintVerdict(pen, verdict, pitch) {
  const radius = 11 + pitch / 11;
  pen.translate(pitch / 4 + radius * 0.6, -pitch / 4 - radius * 0.6);
  label(pen, verdict === 'losing' ? '??' : '?', {
    radius,
    ink: '#ffffff',
    disc: verdict === 'losing' ? '#b3261e' : '#a35f00',
  });
}
