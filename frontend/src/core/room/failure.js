import { forgetTabGuest } from '../net/http.js';
import { find } from '../ui/dom.js';
import { refusalText, t } from '../ui/texts.js';

/** @import { Refusal } from '../net/wire.js' */

/** @param {import('../contract.js').WayBack} [way] what a failure offers in place of the game's lobby */
export function setWayBack(way) {
  if (way) Object.assign(find('#failure-way'), { href: way.href, textContent: way.label });
}

/**
 * Covers the room with why it cannot be played, and the best way on.
 * @param {Pick<Refusal, 'code' | 'arguments'>} refusal
 */
export function showFailure(refusal) {
  const { code } = refusal;
  if (code === 'signed-out') forgetTabGuest();
  for (const cover of ['#loading', '#connection']) find(cover).hidden = true;
  find('#failure').hidden = false;
  // The only input so far is the address, so a bad request is a bad link.
  find('#failure-text').textContent = refusalText(code === 'bad-request' ? { ...refusal, code: 'bad-link' } : refusal);
  setWayBack(wayOn(code));
}

/** @param {string} code */
function wayOn(code) {
  if (code === 'banned') return { href: '/account', label: t('account.own-data') };
  if (code === 'signed-out') return { href: '/account', label: t('account.sign-in') };
  if (code === 'no-cookie') return { href: '', label: t('connection.reload') };
  return undefined;
}
