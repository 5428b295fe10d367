import { find, icon, make } from './dom.js';
import { t } from './texts.js';

/**
 * Makes a dialog close by its button, by Escape and by a click beside it. One of the class `insistent` does none of these.
 * @param {HTMLDialogElement} dialog
 */
export function prepareDialog(dialog) {
  const { open, close } =
    typeof dialog.showModal === 'function'
      ? { open: () => dialog.showModal(), close: () => dialog.close() }
      : imitateModal(dialog);
  find('.close', dialog).addEventListener('click', close);
  // A drag that selects text may end beside the dialog, so it is the press that counts.
  let isPressedBeside = false;
  dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    isPressedBeside = target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
  });
  dialog.addEventListener('click', ({ target }) => target === dialog && isPressedBeside && dismiss(dialog, close));
  dialog.addEventListener('cancel', (event) => dialog.matches('.insistent') && event.preventDefault());
  return { open, close };
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} close
 */
function dismiss(dialog, close) {
  if (!dialog.matches('.insistent')) close();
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
  const backdrop = make('div', { className: 'backdrop', onclick: () => dismiss(dialog, close) });
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    // Or else the game behind would take the same press.
    event.preventDefault();
    dismiss(dialog, close);
  });

  /** @type {Element | null} */
  let opener = null;

  function open() {
    opener = document.activeElement;
    dialog.before(backdrop);
    dialog.setAttribute('open', '');
    find('.close', dialog).focus();
  }

  function close() {
    backdrop.remove();
    dialog.removeAttribute('open');
    if (opener instanceof HTMLElement) opener.focus();
  }

  return { open, close };
}
