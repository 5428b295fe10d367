// What a player has stored in this browser. It belongs to the cookie's player, so a tab's own guest leaves it alone.

import { boot } from '../boot.js';
import { tabToken } from '../net/http.js';
import { deletePhoto, loadPhoto } from '../photo-store.js';
import { forget, storedKeys } from '../store.js';
import { t } from './texts.js';

/** The keys that outlast signing out. */
const OF_THE_DEVICE = ['volumes', 'motion'];

/** Whether there is something that they made, and that the server has no copy of. */
export async function hasBelongings() {
  if (tabToken()) return false;
  return (
    storedKeys().some((key) => key.includes('draft')) || (await Promise.all(boot.games.map(loadPhoto))).some(Boolean)
  );
}

/** @param {string} text of a question before signing out */
export const warnOfBelongings = async (text) => ((await hasBelongings()) ? `${text} ${t('account.belongings')}` : text);

export async function forgetBelongings() {
  for (const key of storedKeys('sessionStorage')) forget(key, 'sessionStorage');
  if (tabToken()) return;
  for (const key of storedKeys()) if (!OF_THE_DEVICE.includes(key)) forget(key);
  // A browser that blocks storage refuses the deletion, and has no photo either.
  await Promise.allSettled(boot.games.map(deletePhoto));
}
