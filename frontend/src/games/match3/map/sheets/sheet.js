import { addDialog } from '../../../../core/ui/dialog.js';
import { make } from '../../../../core/ui/dom.js';

/** @type {HTMLElement | undefined} */
let last;

/**
 * Opens a dialog under an island's scenery, in place of the last.
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {number} sheet.island whose scenery it has; 0 for the parlour's
 * @param {Node[]} [sheet.picture] stands in the scenery
 * @param {(Node | string)[]} sheet.content
 * @param {HTMLElement[]} [sheet.actions] the first takes the focus
 */
export function openSheet({ title, island, picture = [], content, actions = [] }) {
  last?.remove();
  const body = make(
    'div',
    { className: 'isle-body' },
    make('div', { className: 'isle-picture' }, ...picture),
    make('div', { className: 'isle-content' }, ...content, make('div', { className: 'buttons' }, ...actions)),
  );
  const { dialog, open, close } = addDialog(title, body);
  last = dialog;
  dialog.classList.add('isle-sheet');
  dialog.dataset.island = String(island);
  open();
  actions[0]?.focus({ preventScroll: true });
  return close;
}

/** @type {(label: string, href: string) => HTMLElement} */
export const playLink = (label, href) => make('a', { className: 'isle-go', href }, label);

/** @param {string} text */
export const aside = (text) => make('p', { className: 'm3-small' }, text);
