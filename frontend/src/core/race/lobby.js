import { queryOf } from '../net/http.js';
import { find, make } from '../ui/dom.js';
import { picker } from '../ui/picker.js';
import { t } from '../ui/texts.js';

/**
 * Puts the quick match under the lobby's button for a race with a friend, with any choice that holds for both.
 * @param {{ label: string, chosen: number, choices: { label: string, value: Record<string, number> }[] }} [choice]
 */
export function offerRace(choice) {
  const item = find('[data-mode="race"]');
  /** @type {HTMLAnchorElement} */
  const friend = find('a', item);
  const quick = make('a', { className: 'button', href: friend.href }, t('race.quick'));
  /** @param {Record<string, number>} options */
  function aim(options) {
    friend.search = queryOf(options);
    quick.search = queryOf({ ...options, quick: true });
  }
  const row = make('div', { className: 'pickers' }, quick);
  const chosen = choice?.choices[choice.chosen].value ?? {};
  if (choice) row.prepend(picker(choice.label, choice.choices, chosen, aim));
  aim(chosen);
  item.append(row);
}
