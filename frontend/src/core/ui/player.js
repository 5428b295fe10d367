import { t } from './texts.js';

/** @import { Player } from '../net/wire.js' */

/**
 * A player's name for running text, which says so if they are a bot or have been deleted.
 * @param {Player} player
 */
export function displayName(player) {
  if (player.deleted) return t('player.deleted');
  return player.bot ? t('player.bot.named', player.name) : player.name;
}

/** @param {Player} player */
export const avatarOf = (player) => `/assets/avatars/${player.id}.svg`;
