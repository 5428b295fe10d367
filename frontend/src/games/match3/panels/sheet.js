import { Actions } from '../../../core/ui/actions.js';
import { find, make } from '../../../core/ui/dom.js';

/** @import { Action } from '../../../core/ui/actions.js' */

/** @type {(() => void) | null} */
let close = null;

export const closeSheet = () => close?.();

/**
 * Covers the room with a card, in place of any other, and resolves when it closes.
 * @param {{ title: string, content: Node[], actions: Action[], className?: string, casual?: boolean }} sheet a casual one closes on any tap, and on Escape
 * @returns {Promise<void>}
 */
export function openSheet({ title, content, actions, className = '', casual = false }) {
  closeSheet();
  const buttons = make('div', { className: 'buttons' });
  new Actions(buttons).show(actions);
  const card = make(
    'section',
    { className: `card sheet centred m3-sheet ${className}` },
    make('h2', {}, title),
    ...content,
    buttons,
  );
  card.setAttribute('role', 'dialog');
  card.setAttribute('aria-label', title);
  const cover = make('div', { className: 'cover m3-cover' }, card);
  if (casual) {
    cover.addEventListener('click', ({ target }) => buttons.contains(/** @type {Node} */ (target)) || closeSheet());
    cover.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      closeSheet();
    });
  }
  const opener = document.activeElement;
  const page = find('main');
  page.append(cover);
  page.classList.add('covered');
  find('.button', buttons).focus({ preventScroll: true });
  return new Promise((resolve) => {
    close = () => {
      close = null;
      cover.remove();
      // The page would notice only on its next tick, and what is still hidden cannot take the focus back.
      page.classList.remove('covered');
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      resolve();
    };
  });
}
