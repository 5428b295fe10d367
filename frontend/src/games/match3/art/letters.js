import { blend } from '../../../core/stage/shapes.js';

/** @import { Style } from '../../../core/stage/lettering.js' */

const FONT = 'ui-rounded, "SF Pro Rounded", "Segoe UI", Roboto, "Noto Sans", "PingFang SC", sans-serif';

/**
 * @param {string[]} colours from top to bottom
 * @returns {Style}
 */
const filledWith = (colours) => ({
  name: colours.join(),
  font: (size) => `900 ${size}px ${FONT}`,
  paint(pen, text, size) {
    Object.assign(pen, { strokeStyle: '#33104a', lineWidth: size * 0.24 });
    pen.strokeText(text, 0, size * 0.07);
    pen.strokeText(text, 0, 0);
    pen.fillStyle = blend(pen.createLinearGradient(0, -size * 0.35, 0, size * 0.35), colours);
    pen.fillText(text, 0, 0);
  },
});

/** Of a score, hotter with each cascade. */
export const HEAT = [
  ['#fff', '#e4ecff'],
  ['#fffbc4', '#ffd21f'],
  ['#ffe27a', '#ff8a1f'],
  ['#ffab7a', '#ff2f2f'],
].map(filledWith);

export const GOLD = filledWith(['#fffde0', '#ffd83d', '#ff9d1f']);
