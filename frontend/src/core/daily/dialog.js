import { loadSheet, make } from '../ui/dom.js';
import { popup } from '../ui/popup.js';

/** @type {(() => void) | undefined} */
let closeLast;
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
  closeLast?.();
  closeLast = popup(title, make('div', { className: 'daily-dialog' }, ...content)).close;
  return closeLast;
}
