import { prepareDialog } from '../ui/dialog.js';
import { icon, loadSheet, make } from '../ui/dom.js';
import { t } from '../ui/texts.js';

/** @type {HTMLDialogElement | undefined} */
let shown;
/** @type {Promise<unknown> | undefined} */
let styled;

/**
 * Opens a dialog in place of the last one. Resolves with what closes it.
 * @param {string} title
 * @param {...Node} content
 */
export async function openDialog(title, ...content) {
  styled ??= loadSheet(new URL('dialog.css', import.meta.url));
  await styled;
  shown?.remove();
  const cross = make('button', { className: 'tool close', type: 'button' }, icon('close'));
  cross.setAttribute('aria-label', t('daily.close'));
  const body = make('div', { className: 'daily-dialog' }, ...content);
  shown = make('dialog', { className: 'card' }, make('h2', {}, title), cross, body);
  shown.setAttribute('aria-label', title);
  const { open, close } = prepareDialog(document.body.appendChild(shown));
  open();
  return close;
}
