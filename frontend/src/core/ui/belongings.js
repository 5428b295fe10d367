// What a person leaves in this browser. A tab with a guest of its own has no say over it, since it is the cookie's player's.

import { tabToken } from '../net/http.js';
import { forget, storedKeys } from '../store.js';
import { t } from './texts.js';

/** All else that is stored is the person's. */
const OF_THE_DEVICE = ['volumes', 'motion'];

const photoStore = () => import('../photo-store.js');

/** Whether there is something that they made, and that the server has no copy of. */
export async function hasBelongings() {
  if (tabToken()) return false;
  return storedKeys().some((key) => key.includes('draft')) || (await (await photoStore()).loadPhoto()) !== null;
}

/** @param {string} text of a question before signing out */
export const warnOfBelongings = async (text) => ((await hasBelongings()) ? `${text} ${t('account.belongings')}` : text);

export async function forgetBelongings() {
  for (const key of storedKeys('sessionStorage')) forget(key, 'sessionStorage');
  if (tabToken()) return;
  for (const key of storedKeys()) if (!OF_THE_DEVICE.includes(key)) forget(key);
  // Storage that refuses a deletion has kept nothing.
  await (await photoStore()).deletePhoto().catch(() => {});
}
