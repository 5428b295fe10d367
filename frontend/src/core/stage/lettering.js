import { Recent } from './recent.js';
import { paintSprite } from './stage.js';

/** @import { Pen } from './stage.js' */

/**
 * @typedef {object} Style
 * @property {string} name
 * @property {(size: number) => string} font
 * @property {(pen: Pen, text: string, size: number) => void} paint centred on the origin, with the font set
 */

/** Scores are never the same twice, so each of their characters is a part of its own. */
const PARTS = /[\d+,]|[^\d+,]+/g;
export const SCORE_CHARACTERS = '+,0123456789';

/** In ems: a sprite's room for the outline, and the gap that keeps one part's outline off the last one's face. */
const MARGIN = 0.25;
const GAP = 0.04;
const HEIGHT = 1.6;
/** In canvas pixels. Smaller letters would be blurred twice: as they are painted, and as they are drawn. */
const SMALLEST = 16;

/** @type {Recent<{ sprite: HTMLCanvasElement, width: number }>} widths are in ems */
const painted = new Recent(240);
/** @type {Pen | null} */
let ruler = null;

/**
 * @param {string} text
 * @param {Style} style
 * @param {number} size in canvas pixels
 */
function paintPart(text, style, size) {
  ruler ??= /** @type {Pen} */ (document.createElement('canvas').getContext('2d'));
  const font = style.font(size);
  ruler.font = font;
  const width = ruler.measureText(text).width / size + GAP;
  const sprite = paintSprite((width + 2 * MARGIN) * size, HEIGHT * size, 1, (pen) => {
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    style.paint(pen, text, size);
  });
  return { sprite, width };
}

/**
 * Draws text round the pen's origin from sprites, since outlined text that grows would be shaped in every frame.
 * @param {Pen} pen
 * @param {string} text
 * @param {Style} style
 * @param {{ size: number, scale: number, widest?: number }} fit `scale` is in canvas pixels a unit of the others
 */
export function drawLettering(pen, text, style, { size, scale, widest = Number.POSITIVE_INFINITY }) {
  // In half octaves, so that near sizes share their sprites.
  const pixels = Math.max(SMALLEST, Math.ceil(2 ** (Math.ceil(Math.log2(size * scale) * 2) / 2)));
  const parts = (text.match(PARTS) ?? []).map((part) =>
    painted.get(`${style.name} ${pixels} ${part}`, () => paintPart(part, style, pixels)),
  );
  const ems = parts.reduce((total, { width }) => total + width, 0);
  const em = Math.min(size, widest / ems);
  let left = -ems / 2;
  for (const { sprite, width } of parts) {
    pen.drawImage(sprite, (left - MARGIN) * em, (-HEIGHT * size) / 2, (width + 2 * MARGIN) * em, HEIGHT * size);
    left += width;
  }
}
