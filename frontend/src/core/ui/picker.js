import { make } from './dom.js';

let pickers = 0;

/**
 * A row of choices, of which one is always taken.
 * @template T
 * @param {string} label for screen readers
 * @param {{ value: T, label: string }[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} changed
 */
export function picker(label, choices, chosen, changed) {
  const name = `picker-${pickers++}`;
  const group = make(
    'div',
    { className: 'picker' },
    ...choices.map(({ value, label: text }) =>
      make(
        'label',
        {},
        make('input', { type: 'radio', name, checked: value === chosen, onchange: () => changed(value) }),
        make('span', {}, text),
      ),
    ),
  );
  group.setAttribute('role', 'radiogroup');
  group.setAttribute('aria-label', label);
  return group;
}
