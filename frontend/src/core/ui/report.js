import { api } from '../net/http.js';
import { icon, make } from './dom.js';
import { onSubmit } from './forms.js';
import { popup } from './popup.js';
import { t } from './texts.js';
import { toast } from './toast.js';

/** @typedef {{ kind: 'player' | 'level', id: string, name: string }} Subject */

const REASONS = { player: ['offensive', 'impersonation', 'cheating', 'other'], level: ['offensive', 'other'] };
const LONGEST_NOTE = 300;

/**
 * A button that tells the host about a player or a published level. Its dialog needs only the site's own styles.
 * @param {Subject} subject
 */
export function reportButton(subject) {
  const onclick = () => openReport(subject);
  const label = make('span', { className: 'tool-label' }, t('report.button'));
  const button = make('button', { className: 'tool report', type: 'button', onclick }, icon('flag'), label);
  button.setAttribute('aria-label', t('report.title', subject.name));
  return button;
}

/** @param {Subject} subject */
function openReport({ kind, id, name }) {
  const reasons = REASONS[kind].map((value, index) => {
    const radio = make('input', { type: 'radio', name: 'reason', value, checked: index === 0 });
    return make('label', { className: 'choice' }, radio, t(`report.reason.${value}`));
  });
  const error = make('p', { className: 'error' });
  error.setAttribute('role', 'alert');
  const form = make(
    'form',
    { className: 'stack' },
    make('fieldset', {}, make('legend', {}, t('report.why')), ...reasons),
    make('label', { htmlFor: 'report-note' }, t('report.note')),
    make('input', { id: 'report-note', name: 'note', type: 'text', maxLength: LONGEST_NOTE, autocomplete: 'off' }),
    error,
    make('button', { className: 'button primary', type: 'submit' }, t('report.send')),
  );
  const { close } = popup(t('report.title', name), form);
  onSubmit(form, async (fields) => {
    await api('/api/me/reports', { method: 'POST', body: { ...fields, kind, id } });
    close();
    toast(t('report.sent'));
  });
}
