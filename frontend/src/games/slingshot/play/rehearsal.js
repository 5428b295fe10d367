import { drawLettering, SCORE_CHARACTERS } from '../../../core/stage/lettering.js';
import { t } from '../../../core/ui/texts.js';
import { lettersIn } from '../art/letters.js';
import { LABELS } from './spectacle.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Level } from '../level.js' */
/** @import { Picture } from './picture.js' */

/** A level of a player's may have hundreds, which would only fill the memory. */
const MOST_KINDS_OF_BLOCK = 24;
const WEARS = [0, 1, 2, 3];
const FLYING = /** @type {const} */ (['keen', 'dazed', 'happy']);
const WATCHING = /** @type {const} */ (['calm', 'scared']);

/**
 * Paints ahead the sprites that a shot may bring.
 * @param {Picture} picture
 * @param {Level} level
 */
export function rehearse(picture, { blocks, birds, pigs, background }) {
  const { viewport, stage } = picture;
  const closest = picture.framing.staged?.layout.closest ?? 1;
  const { sprites } = viewport;
  const breakable = blocks.filter(({ type }) => type !== 'rock');
  const kinds = new Map(breakable.map((block) => [[block.type, block.shape, block.w, block.h].join(), block]));
  /** @type {((pen: Pen) => void)[]} */
  const drawings = [];
  for (const label of Object.values(LABELS)) {
    const text = label === LABELS.combo ? t('slingshot.combo', SCORE_CHARACTERS) : SCORE_CHARACTERS;
    drawings.push((pen) =>
      drawLettering(pen, text, lettersIn(label.colour), { size: label.size, scale: closest * stage.scale }),
    );
  }
  for (const bird of new Set(birds)) for (const mood of FLYING) drawings.push((pen) => sprites.bird(pen, bird, mood));
  for (const pig of pigs) for (const mood of WATCHING) drawings.push((pen) => sprites.pig(pen, pig, mood));
  for (const block of [...kinds.values()].slice(0, MOST_KINDS_OF_BLOCK))
    for (const wear of WEARS) drawings.push((pen) => sprites.block(pen, block, background, wear));
  stage.rehearse(
    drawings.map((draw) => (pen) => {
      viewport.sharpenFor(closest);
      draw(pen);
    }),
  );
}
