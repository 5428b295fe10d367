import { api, codeOf } from '../../../net/http.js';
import { make } from '../../../ui/dom.js';
import { popup } from '../../../ui/popup.js';
import { errorText, t } from '../../../ui/texts.js';
import { LIMITS, UNNAMED } from '../level.js';
import { thumbnailOf } from './listing.js';

/** @import { Level } from '../level.js' */
/** @import { Listing } from '../types.js' */

/**
 * Asks for the level's name, publishes it, and goes to its page.
 * @param {string} room the practice room in which it was beaten
 * @param {Level} level
 */
export function offerToPublish(room, level) {
  if (document.querySelector('.sg-publish')) return;
  const name = make('input', { id: 'level-name', type: 'text', dir: 'auto', required: true, maxLength: LIMITS.name });
  name.value = level.name === UNNAMED ? '' : level.name;
  const error = make('p', { className: 'error' });
  error.setAttribute('role', 'alert');
  const submit = make('button', { className: 'button primary', type: 'submit' }, t('slingshot.publish'));
  const label = make('label', { htmlFor: name.id }, t('slingshot.field.name'));
  const form = make(
    'form',
    { className: 'sg-publish' },
    thumbnailOf(level, 400),
    label,
    name,
    make('p', { className: 'notice' }, t('slingshot.publish.about')),
    error,
    submit,
  );

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      /** @type {Listing} */
      const { id } = await api('/api/slingshot/levels', { method: 'POST', body: { room, name: name.value } });
      location.assign(`/play/slingshot/levels/${id}`);
    } catch (problem) {
      const code = codeOf(problem);
      const isUnproven = ['not-beaten', 'not-found', 'forbidden'].includes(code);
      error.textContent = isUnproven ? t('slingshot.publish.unbeaten') : errorText(code);
    }
    submit.disabled = false;
  });
  popup(t('slingshot.publish.title'), form);
  name.focus();
}
