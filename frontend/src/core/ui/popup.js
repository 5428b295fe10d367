import { addDialog } from './dialog.js';
import { make } from './dom.js';
import { t } from './texts.js';

/**
 * Builds and opens a dialog, which is removed when it closes.
 * @param {string} title
 * @param {...Node} content
 */
export function popup(title, ...content) {
  const { dialog, open, close } = addDialog(title, make('div', { className: 'stack' }, ...content));
  open();
  /** @type {Promise<void>} Safari has no close event before version 15.4. */
  const closed = new Promise((resolve) => {
    new MutationObserver(() => resolve(dialog.remove())).observe(dialog, { attributeFilter: ['open'] });
  });
  return { dialog, close, closed };
}

/**
 * Asks a question. The first choice is the obvious one; closing the dialog answers null.
 * @template {string} Choice
 * @param {string} title
 * @param {string} text
 * @param {[Choice, string][]} choices each with its label
 * @returns {Promise<Choice | null>}
 */
export async function ask(title, text, choices) {
  /** @type {Choice | null} */
  let answer = null;
  /** @type {(look: string, label: string, choice: Choice | null) => HTMLElement} */
  const button = (look, label, choice) => {
    const onclick = () => {
      answer = choice;
      close();
    };
    return make('button', { className: `button ${look}`, type: 'button', onclick }, label);
  };
  const buttons = choices.map(([choice, label], index) => button(index === 0 ? 'primary' : '', label, choice));
  const { close, closed } = popup(title, make('p', {}, text), ...buttons, button('quiet', t('popup.cancel'), null));
  await closed;
  return answer;
}
