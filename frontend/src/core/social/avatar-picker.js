import { api, me, updateMe } from '../net/http.js';
import { loadSheet, make } from '../ui/dom.js';
import { onSubmit, toastProblem } from '../ui/forms.js';
import { picker } from '../ui/picker.js';
import { popup } from '../ui/popup.js';
import { t } from '../ui/texts.js';

/** @typedef {{ avatar: string, animals: { animal: string, name: string }[] } & Record<(typeof COUNTED)[number], number>} Choices */

/** The parts of an avatar's code after its animal, in their order. */
const COUNTED = /** @type {const} */ (['furs', 'backgrounds', 'eyes', 'neckwear']);

const styled = Promise.all(
  ['../styles/picker.css', 'avatar-picker.css'].map((sheet) => loadSheet(new URL(sheet, import.meta.url))),
);

/** @param {string[]} parts */
const pictureOf = (parts) => `/assets/avatars/sample.svg?look=${parts.join('-')}`;

/** @param {() => void} changed */
export async function pickAvatar(changed) {
  /** @type {[Choices, unknown]} */
  const [choices] = await Promise.all([api('/api/me/avatar'), styled]);
  if (document.querySelector('.avatar-picker')) return;
  const parts = choices.avatar.split('-');
  const preview = make('img', { className: 'avatar', alt: '', src: pictureOf(parts) });
  const grid = make('div', { className: 'avatar-grid' });
  grid.setAttribute('role', 'radiogroup');

  /** @param {number} place in the code */
  function showPart(place) {
    const label = tabs[place].label;
    const values =
      place === 0
        ? choices.animals.map(({ animal, name }) => ({ value: animal, name }))
        : Array.from({ length: choices[COUNTED[place - 1]] }, (_, index) => ({
            value: String(index),
            name: `${label} ${index + 1}`,
          }));
    grid.setAttribute('aria-label', label);
    grid.replaceChildren(
      ...values.map(({ value, name }) => {
        // Another animal comes in its own colours.
        const look = Object.assign([...parts], place === 0 && value !== parts[0] ? { 1: '0' } : {}, { [place]: value });
        const onchange = () => {
          Object.assign(parts, look);
          preview.src = pictureOf(parts);
        };
        const radio = make('input', { type: 'radio', name: 'part', checked: value === parts[place], onchange });
        return make(
          'label',
          { title: name },
          radio,
          make('img', { className: 'avatar', loading: 'lazy', alt: name, src: pictureOf(look) }),
        );
      }),
    );
  }

  const tabs = ['animals', ...COUNTED].map((part, value) => ({ value, label: t(`avatar.${part}`) }));
  /** @param {{ method: string, body?: object }} request */
  async function store(request) {
    updateMe(await api('/api/me/avatar', request));
    changed();
    close();
  }
  const reset = make(
    'button',
    {
      className: 'button quiet',
      type: 'button',
      hidden: !me().avatar,
      onclick: () => store({ method: 'DELETE' }).catch(toastProblem),
    },
    t('avatar.reset'),
  );
  const save = make('button', { className: 'button primary', type: 'submit' }, t('avatar.save'));
  const form = make(
    'form',
    { className: 'stack avatar-picker' },
    preview,
    picker(t('avatar.title'), tabs, 0, showPart),
    grid,
    make('p', { className: 'error' }),
    make('div', { className: 'buttons' }, save, reset),
  );
  showPart(0);
  const { close } = popup(t('avatar.title'), form);
  onSubmit(form, () => store({ method: 'PUT', body: { avatar: parts.join('-') } }));
}
