import { t } from './texts.js';

/** @import { Player } from '../net/wire.js' */

/**
 * A player's name for running text, which says so if they are a bot.
 * @param {Player} player
 */
export const displayName = (player) => (player.bot ? t('player.bot.named', player.name) : player.name);
