import { SCORE_CHARACTERS } from '../../../core/stage/lettering.js';
import { t } from '../../../core/ui/texts.js';
import { drawHeadline, drawPoints, LARGEST_CASCADE } from './effects.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Special } from '../types.js' */
/** @import { Picture } from './picture.js' */

/** @type {Special[]} */
const COLOURED_SPECIALS = ['row-blaster', 'column-blaster', 'bomb'];

/**
 * Paints ahead the sprites that a cascade may bring.
 * @param {Picture} picture
 */
export function rehearse(picture) {
  const { stage, run } = picture;
  const colours = [...new Set(run.cells.flatMap(({ piece }) => piece?.colour ?? []))];
  const specials = colours.flatMap((colour) => COLOURED_SPECIALS.map((special) => ({ colour, special })));
  const cascades = Array.from({ length: LARGEST_CASCADE }, (_, index) => index + 1);
  const praise = t('match3.praise').split('|');
  stage.rehearse([
    ...cascades.map((cascade) => (/** @type {Pen} */ pen) => drawPoints(pen, stage, SCORE_CHARACTERS, cascade)),
    ...[...specials, { colour: null }].map((piece) => (/** @type {Pen} */ pen) => picture.drawPiece(pen, piece, 1)),
    ...praise.map((word) => (/** @type {Pen} */ pen) => drawHeadline(pen, stage, word)),
  ]);
}
