import { displayName } from './player.js';
import { t } from './texts.js';

/** @import { Occupant } from '../net/wire.js' */

/**
 * What to call a player or the computer in a sentence.
 * @param {Occupant} occupant
 */
export function occupantName(occupant) {
  if (occupant.id !== null) return displayName(occupant);
  return occupant.opponent
    ? t('house.named', t(`house.${occupant.opponent}`))
    : t('computer.name', t(`computer.level.${occupant.level}`));
}
