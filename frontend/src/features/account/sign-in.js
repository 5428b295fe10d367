import { api, codeOf, me } from '../../core/net/http.js';
import { remember } from '../../core/store.js';
import { ask } from '../../core/ui/popup.js';
import { t } from '../../core/ui/texts.js';

/** @import { Player } from '../../core/net/wire.js' */

/** @typedef {Player & { token?: string, recoveryCode?: string }} SignedIn */

/**
 * Signs in by one of the routes under `/api/sign-in`. Null if the player calls it off when asked about their progress.
 * @param {string} route
 * @param {object} proof
 * @returns {Promise<SignedIn | null>}
 */
export async function signIn(route, proof) {
  /** @type {(body: object) => Promise<SignedIn>} */
  const send = (body) => api(route, { method: 'POST', body });
  const signedIn = await send(proof).catch(async (problem) => {
    if (codeOf(problem) !== 'guest-has-progress') throw problem;
    const guestProgress = await ask(t('account.progress'), t('account.progress.about', me().name), [
      ['bring', t('account.progress.bring')],
      ['leave', t('account.progress.leave')],
    ]);
    return guestProgress && send({ ...proof, guestProgress });
  });
  if (signedIn?.token) remember('guest', { ...signedIn, recoveryCode: undefined }, 'sessionStorage');
  return signedIn;
}
