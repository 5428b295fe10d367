import { displayName } from './player.js';
import { t } from './texts.js';

/** @import { Occupant } from '../net/wire.js' */

/**
 * What to call a player or the computer in a sentence.
 * @param {Occupant} occupant
 */
export const occupantName = (occupant) =>
  occupant.id === null ? t('computer.name', t(`computer.level.${occupant.level}`)) : displayName(occupant);
