import { api, codeOf, me } from '../net/http.js';
import { remember } from '../store.js';
import { ask } from '../ui/popup.js';
import { t } from '../ui/texts.js';
import { forgetBelongings, hasBelongings, warnOfBelongings } from './belongings.js';

/** @import { Player } from '../net/wire.js' */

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

/** @param {boolean} everywhere */
export async function signOut(everywhere) {
  await api('/api/me/sign-out', { method: 'POST', body: { everywhere } }).catch((problem) => {
    // Another device has signed this one out already.
    if (codeOf(problem) !== 'unauthorized') throw problem;
  });
  await startAfresh();
}

/** With its token void, the browser gets a fresh guest from the next page. */
export async function startAfresh() {
  await forgetBelongings();
  location.assign('/');
}

/** Hands a shared computer to the next person. Whoever would lose something by it is warned first. */
export async function leave() {
  if (me().account) {
    const title = t('account.sign-out');
    if (!(await hasBelongings()) || (await ask(title, t('account.belongings'), [['yes', title]]))) await signOut(false);
    return;
  }
  const choice = await ask(t('account.not-you'), await warnOfBelongings(t('account.not-you.about', me().name)), [
    ['fresh', t('account.not-you.fresh')],
    ['keep', t('account.not-you.keep')],
  ]);
  if (choice === 'fresh') await signOut(false);
  if (choice === 'keep') location.assign('/account');
}
