import { find } from './dom.js';

/**
 * Makes a dialog close by its button and by a click beside it. Safari has modal dialogs only from version 15.4.
 * @param {HTMLDialogElement} dialog
 */
export function prepareDialog(dialog) {
  const close = () => (dialog.close ? dialog.close() : dialog.removeAttribute('open'));
  find('.close', dialog).addEventListener('click', close);
  dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) close();
  });
  return { open: () => (dialog.showModal ? dialog.showModal() : dialog.setAttribute('open', '')), close };
}
