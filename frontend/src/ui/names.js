import { t } from './texts.js';

/** @import { Occupant } from '../net/wire.js' */

/**
 * What to call a player or the computer in a sentence.
 * @param {Occupant} player
 */
export function displayName(player) {
  if (player.id === null) return t('computer.name', t(`computer.level.${player.level}`));
  return player.bot ? t('seat.bot', player.name) : player.name;
}
