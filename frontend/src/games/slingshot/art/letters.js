import { INK } from './brush.js';

/** @import { Style } from '../../../core/stage/lettering.js' */

const FONT = 'ui-rounded, "Segoe UI", Roboto, "Noto Sans", system-ui, sans-serif';

/**
 * @param {string} colour
 * @returns {Style}
 */
export const lettersIn = (colour) => ({
  name: colour,
  font: (size) => `800 ${size}px ${FONT}`,
  paint(pen, text, size) {
    Object.assign(pen, { lineWidth: size / 4.5, strokeStyle: INK, fillStyle: colour });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  },
});
