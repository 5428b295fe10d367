import { boot } from '../boot.js';
import { forgetTabGuest } from '../net/http.js';
import { find } from '../ui/dom.js';
import { refusalText, t } from '../ui/texts.js';

/** @import { Refusal } from '../net/wire.js' */

/**
 * Covers the room with why it cannot be played, and the best way on.
 * @param {Pick<Refusal, 'code' | 'arguments'>} refusal
 */
export function showFailure(refusal) {
  const { code } = refusal;
  if (code === 'signed-out') forgetTabGuest();
  for (const cover of ['#loading', '#connection']) find(cover).hidden = true;
  find('#failure').hidden = false;
  // All that the player has said so far is the address.
  find('#failure-text').textContent = refusalText(code === 'bad-request' ? { ...refusal, code: 'bad-link' } : refusal);
  const way = wayOn(code);
  if (way) Object.assign(find('#failure-way'), way);
}

/** @param {string} code */
function wayOn(code) {
  if (code === 'banned') return { href: '/account', textContent: t('account.own-data') };
  if (code === 'signed-out') return { href: '/account', textContent: t('account.sign-in') };
  if (code === 'no-cookie') return { href: '', textContent: t('connection.reload') };
  return boot.mode === 'daily' ? { href: '/daily', textContent: t('daily.all') } : null;
}
