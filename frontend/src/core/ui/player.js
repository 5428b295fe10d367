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

/**
 * The address names all that the picture follows from, so the browser may keep it.
 * @param {Player} player
 */
export const avatarOf = ({ id, name, avatar }) =>
  `/assets/avatars/${id}.svg?${new URLSearchParams(avatar ? { look: avatar } : { name })}`;
