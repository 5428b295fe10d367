import { addDialog } from '../../core/ui/dialog.js';
import { make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { button } from './icons.js';
import { pictureChooser } from './picture-chooser.js';
import { prefer, preferences } from './preferences.js';
import { PRACTICE_SIDES } from './sizes.js';

/**
 * @param {string} title
 * @param {...Node} content
 */
const dialog = (title, ...content) => addDialog(title, make('div', { className: 'sl-form' }, ...content));

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
const field = (text, control) => make('label', { className: 'sl-field' }, make('span', {}, text), control);

/** @param {'numbers' | 'animation' | 'hover' | 'inverted'} name */
function toggle(name) {
  const box = make('input', { type: 'checkbox', checked: preferences[name] });
  box.addEventListener('change', () => prefer({ [name]: box.checked }));
  return field(t(`sliding.option.${name}`), box);
}

export function optionsDialog() {
  const options = ['classic', 'rows', 'fringe'].map((value) =>
    make('option', { value }, t(`sliding.colouring.${value}`)),
  );
  const colouring = make('select', {}, ...options);
  colouring.value = preferences.colouring;
  colouring.addEventListener('change', () => prefer({ colouring: colouring.value }));
  return dialog(
    t('sliding.options.title'),
    pictureChooser(),
    toggle('numbers'),
    field(t('sliding.option.colouring'), colouring),
    toggle('animation'),
    toggle('hover'),
    toggle('inverted'),
  );
}

/** @param {(size: { rows: number, cols: number }) => void} start */
export function practiceDialog(start) {
  const sides = () => make('select', {}, ...PRACTICE_SIDES.map((side) => make('option', {}, String(side))));
  const [rows, cols] = [sides(), sides()];
  const deal = () => {
    close();
    start({ rows: Number(rows.value), cols: Number(cols.value) });
  };
  const { open, close } = dialog(
    t('sliding.mode.practice'),
    make('p', { className: 'sl-aside' }, t('sliding.mode.practice.about')),
    field(t('sliding.rows'), rows),
    field(t('sliding.cols'), cols),
    button('button primary', deal, t('sliding.practice.start')),
    make('a', { className: 'button quiet', href: '/play/sliding#solver' }, t('sliding.practice.type')),
  );
  /** @param {{ rows: number, cols: number }} size */
  return (size) => {
    rows.value = String(size.rows);
    cols.value = String(size.cols);
    open();
  };
}
