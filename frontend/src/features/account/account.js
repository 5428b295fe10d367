import { api, me, tabToken } from '../../core/net/http.js';
import { remember } from '../../core/store.js';
import { warnOfBelongings } from '../../core/ui/belongings.js';
import { prepareDialog } from '../../core/ui/dialog.js';
import { find, findAll, make } from '../../core/ui/dom.js';
import { onSubmit, toastProblem } from '../../core/ui/forms.js';
import { showMyName, startHeader } from '../../core/ui/header.js';
import { ask, popup } from '../../core/ui/popup.js';
import { copyField, linkParts, ORIGIN_QUERY } from '../../core/ui/sharing.js';
import { leave, signOut, startAfresh } from '../../core/ui/sign-out.js';
import { t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { signIn } from './sign-in.js';

/** @import { SignedIn } from './sign-in.js' */
/** @import { Link } from '../../core/ui/sharing.js' */

/** @type {<T>(path: string, body?: object) => Promise<T>} */
const post = (path, body = {}) => api(path, { method: 'POST', body });

/** The server drew the page for the cookie's player, who is not this tab's if it has a guest of its own. */
function showMe() {
  showMyName();
  for (const field of findAll('#new-name, #change-password [autocomplete=username]'))
    field.setAttribute('value', me().name);
}

/** @param {string} code */
function showRecoveryCode(code) {
  const text = `${location.origin}\n${me().name}\n${code}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  const { dialog, close, closed } = popup(
    t('account.code'),
    make('p', {}, t('account.code.about')),
    copyField(code, t('account.code')),
    make('a', { className: 'button', href, download: 'parlor-recovery-code.txt' }, t('account.code.file')),
    make('button', { className: 'button primary', type: 'button', onclick: () => close() }, t('account.code.saved')),
  );
  // The code is shown only once.
  dialog.classList.add('insistent');
  return closed;
}

/**
 * Opens a dialog from its button, and sends its form.
 * @param {string} id
 * @param {(fields: Record<string, string>, finish: () => void) => Promise<unknown>} send
 */
function dialogForm(id, send) {
  const { open, close } = prepareDialog(find(`#${id}`));
  /** @type {HTMLFormElement} */
  const form = find(`#${id} form`);
  find(`[data-opens=${id}]`).addEventListener('click', () => {
    form.reset();
    find('.error', form).textContent = '';
    open();
    // A guest has no password to type there, and the focus stays on Close, away from Delete.
    find('input[required]', form).focus();
  });
  onSubmit(form, (fields) => send(fields, close));
}

/** A link would carry the cookie, and so fetch another player's data. */
function downloadAsTabGuest() {
  for (const link of document.querySelectorAll('a')) {
    if (!link.download) continue;
    link.addEventListener('click', async (event) => {
      event.preventDefault();
      const response = await fetch(link.href, { headers: { authorization: `Bearer ${tabToken()}` } }).catch(() => null);
      if (!response?.ok) return toastProblem(null);
      make('a', { href: URL.createObjectURL(await response.blob()), download: link.download }).click();
    });
  }
}

startHeader();
if (tabToken()) {
  showMe();
  downloadAsTabGuest();
}

onSubmit(find('#open-account'), async (fields) => {
  /** @type {SignedIn} */
  const { recoveryCode = '', ...player } = await post('/api/me/account', fields);
  Object.assign(me(), player);
  if (tabToken()) remember('guest', me(), 'sessionStorage');
  showMe();
  await showRecoveryCode(recoveryCode);
  toast(t('account.opened'));
});
onSubmit(find('#sign-in'), async (fields) => {
  const player = await signIn('/api/sign-in', fields);
  if (player) location.assign(`/players/${player.id}`);
});
dialogForm('recover', async (fields, finish) => {
  const player = await signIn('/api/sign-in/recovery', fields);
  if (!player) return;
  finish();
  me().name = player.name;
  await showRecoveryCode(player.recoveryCode ?? '');
  location.assign(`/players/${player.id}`);
});
dialogForm('change-password', async (fields, finish) => {
  await post('/api/me/password', fields);
  finish();
  toast(t('account.password.changed'));
});
dialogForm('renew-code', async (fields, finish) => {
  /** @type {{ recoveryCode: string }} */
  const { recoveryCode } = await post('/api/me/recovery-code', fields);
  finish();
  showRecoveryCode(recoveryCode);
});
dialogForm('delete', (body) => api('/api/me', { method: 'DELETE', body }).then(startAfresh));

find('#leave').addEventListener('click', () => leave().catch(toastProblem));
find('#sign-out-everywhere').addEventListener('click', async () => {
  const title = t('account.sign-out.everywhere');
  if (await ask(title, await warnOfBelongings(t('account.sign-out.everywhere.about')), [['yes', title]]))
    signOut(true).catch(toastProblem);
});
find('#make-link').addEventListener('click', async () => {
  /** @type {Link | undefined} */
  const link = await post(`/api/me/sign-in-link?${ORIGIN_QUERY}`).catch(toastProblem);
  if (link) popup(t('account.link'), ...linkParts(link), make('p', {}, t('account.link.warning')));
});
for (const button of findAll('[data-reveals]')) {
  button.addEventListener('click', () => {
    /** @type {HTMLInputElement} */
    const field = find(`#${button.dataset.reveals}`);
    field.type = field.type === 'password' ? 'text' : 'password';
    button.setAttribute('aria-pressed', String(field.type === 'text'));
  });
}
