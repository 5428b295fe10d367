import { find, icon, make } from './dom.js';
import { t } from './texts.js';

/**
 * Makes a dialog close by its button and by a click beside it.
 * @param {HTMLDialogElement} dialog
 */
export function prepareDialog(dialog) {
  const { open, close } =
    typeof dialog.showModal === 'function'
      ? { open: () => dialog.showModal(), close: () => dialog.close() }
      : imitateModal(dialog);
  find('.close', dialog).addEventListener('click', close);
  dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) close();
  });
  return { open, close };
}

/**
 * Adds a closed dialog to the page.
 * @param {string} title
 * @param {Node} body
 */
export function addDialog(title, body) {
  const closer = make('button', { className: 'tool close', type: 'button' }, icon('close'));
  closer.setAttribute('aria-label', t('popup.close'));
  const dialog = make('dialog', { className: 'card' }, make('h2', {}, title), closer, body);
  dialog.setAttribute('aria-label', title);
  return { dialog, ...prepareDialog(document.body.appendChild(dialog)) };
}

/**
 * Safari has modal dialogs only from version 15.4.
 * @param {HTMLDialogElement} dialog
 */
function imitateModal(dialog) {
  const backdrop = make('div', { className: 'backdrop', onclick: close });
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    // Or else the game behind would take the same press.
    event.preventDefault();
    close();
  });

  function open() {
    dialog.before(backdrop);
    dialog.setAttribute('open', '');
    find('.close', dialog).focus();
  }

  function close() {
    backdrop.remove();
    dialog.removeAttribute('open');
  }

  return { open, close };
}
