// Cells in the notation of the level files: a sign, then marks.

import { emptyCell } from './run.js';

/** @import { Cell, Special } from './types.js' */

export const COLOUR_SIGNS = 'abcdefghijkl';

/** @type {Record<string, Special>} */
const SPECIALS = { '-': 'row-blaster', '|': 'column-blaster', o: 'bomb', '@': 'colour-bomb' };

/**
 * @param {string} text such as `a-`, `@`, `2` or `c+~~`
 * @returns {Cell}
 */
export function cellOf(text) {
  const count = (/** @type {string} */ mark) => text.split(mark).length - 1;
  const colour = COLOUR_SIGNS.indexOf(text[0]);
  const special = [...text].map((mark) => SPECIALS[mark]).find(Boolean);
  const cell = { ...emptyCell(), hole: text === '#', ice: Number(text[0]) || 0, chain: count('+'), jelly: count('~') };
  if (text[0] === '*') cell.piece = { colour: null, stone: true };
  else if (colour >= 0 || special) cell.piece = { colour: colour < 0 ? null : colour, special };
  return cell;
}
