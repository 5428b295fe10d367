import { api, codeOf, me } from '../net/http.js';
import { forgetBelongings, hasBelongings, warnOfBelongings } from './belongings.js';
import { ask } from './popup.js';
import { t } from './texts.js';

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
