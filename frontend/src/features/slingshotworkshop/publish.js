import { api, codeOf, HttpProblem } from '../../core/net/http.js';
import { make } from '../../core/ui/dom.js';
import { problemText } from '../../core/ui/forms.js';
import { popup } from '../../core/ui/popup.js';
import { refusalText, t } from '../../core/ui/texts.js';
import { LIMITS, UNNAMED } from '../../games/slingshot/level.js';
import { thumbnailOf } from './listing.js';

/** @import { Level } from '../../games/slingshot/level.js' */
/** @import { Listing } from '../../games/slingshot/types.js' */

/**
 * Asks for the level's name, publishes it, and goes to its page.
 * @param {string} room the practice room in which it was beaten
 * @param {Level} level
 */
export function offerToPublish(room, level) {
  askForName(level, {
    title: t('slingshot.publish.title'),
    about: t('slingshot.publish.about'),
    action: t('slingshot.publish'),
    send: (name) => api('/api/slingshot/levels', { method: 'POST', body: { room, name } }),
    isUnproven: (code) => ['not-beaten', 'not-found', 'forbidden'].includes(code),
  });
}

/** @param {Listing} listing */
export function offerToRename({ id, level }) {
  askForName(level, {
    title: t('slingshot.list.rename.title'),
    action: t('slingshot.list.rename'),
    send: (name) => api(`/api/slingshot/levels/${id}`, { method: 'PATCH', body: { name } }),
  });
}

/**
 * @param {Level} level
 * @param {{ title: string, about?: string, action: string, send: (name: string) => Promise<Listing>,
 *   isUnproven?: (code: string) => boolean }} purpose
 */
function askForName(level, { title, about, action, send, isUnproven }) {
  if (document.querySelector('.sg-publish')) return;
  const name = make('input', { id: 'level-name', type: 'text', dir: 'auto', required: true, maxLength: LIMITS.name });
  name.value = level.name === UNNAMED ? '' : level.name;
  const error = make('p', { className: 'error' });
  error.setAttribute('role', 'alert');
  const submit = make('button', { className: 'button primary', type: 'submit' }, action);
  const form = make(
    'form',
    { className: 'sg-publish' },
    thumbnailOf(level, 400),
    make('label', { htmlFor: name.id }, t('slingshot.field.name')),
    name,
    ...(about ? [make('p', { className: 'notice' }, about)] : []),
    error,
    submit,
  );

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      const { id } = await send(name.value);
      location.assign(`/play/slingshot/levels/${id}`);
    } catch (problem) {
      if (problem instanceof HttpProblem && problem.problem.arguments) error.textContent = refusalText(problem.problem);
      else error.textContent = isUnproven?.(codeOf(problem)) ? t('slingshot.publish.unbeaten') : problemText(problem);
    }
    submit.disabled = false;
  });
  popup(title, form);
  name.focus();
}
