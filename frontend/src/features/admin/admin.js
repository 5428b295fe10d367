import { api, codeOf } from '../../core/net/http.js';
import { recall, remember } from '../../core/store.js';
import { find } from '../../core/ui/dom.js';
import { onSubmit } from '../../core/ui/forms.js';
import { startHeader } from '../../core/ui/header.js';
import { ask, popup } from '../../core/ui/popup.js';
import { copyField, linkParts, ORIGIN_QUERY } from '../../core/ui/sharing.js';
import { toast } from '../../core/ui/toast.js';

/** @import { Link } from '../../core/ui/sharing.js' */

const main = find('main');

/**
 * Every action is a form that names its route. The server draws the page again afterwards.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} body
 */
async function act(form, body) {
  const label = find('[type=submit]', form).textContent ?? '';
  if (form.dataset.confirm && !(await ask(label, form.dataset.confirm, [['yes', label]]))) return;
  /** @type {{ recoveryCode?: string } & Partial<Link>} */
  const answer = await api(`${form.action}?${ORIGIN_QUERY}`, { method: 'POST', body }).catch((problem) => {
    if (codeOf(problem) === 'not-admin') location.reload();
    throw problem;
  });
  if (answer.recoveryCode) popup(label, copyField(answer.recoveryCode, label));
  else if (answer.link) popup(label, ...linkParts(/** @type {Link} */ (answer)));
  else {
    remember('admin-news', main.dataset.done, 'sessionStorage');
    location.reload();
  }
}

startHeader();
for (const form of main.querySelectorAll('form')) {
  if (form.method === 'post') onSubmit(form, (fields) => act(form, fields));
}
const news = recall('admin-news', '', 'sessionStorage');
remember('admin-news', '', 'sessionStorage');
if (news) toast(news);
