import { t } from '../../../core/ui/texts.js';
import { pieceName } from './art/pieces.js';

/** @import { Site } from './news.js' */
/** @import { Stop } from './stops.js' */

/** @param {Stop} stop */
export function titleOf({ kind, number }) {
  if (kind === 'level') return t('match3.level', number);
  return kind === 'boss' ? t('match3.isle.boss') : t('match3.isle.riddle', number);
}

/** @param {Stop} stop */
export function nameOf({ kind, id }) {
  if (kind === 'level') return t(`match3.level.${id}`);
  return kind === 'boss' ? t(`match3.boss.${id}`) : t(`match3.riddle.${id}`);
}

/**
 * A piece's name, and what its villager says on coming home.
 * @param {Site} site
 */
export function wordsOf({ island, place }) {
  const [name, saying] = t(`match3.piece.${pieceName(island, place)}`).split('|');
  return { name, saying };
}

/** @param {...string} parts */
export const listed = (...parts) => parts.join(t('match3.comma'));
