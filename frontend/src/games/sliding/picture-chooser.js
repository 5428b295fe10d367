import { make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { button, glyph, svg } from './icons.js';
import { addressOf, adoptPhoto, BUILT_IN, forgetPhoto } from './pictures.js';
import { followPreferences, prefer, preferences } from './preferences.js';

/**
 * @param {File} file
 * @param {(text: string) => void} tell
 */
async function take(file, tell) {
  tell(t('sliding.photo.reading'));
  tell(t(`sliding.photo.${await adoptPhoto(file)}`));
}

/** Takes a photo that is dropped or pasted anywhere on the page. */
export function acceptDroppedPhotos() {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const file = data?.files[0];
    if (!file) return;
    event.preventDefault();
    // An open dialog covers the toast.
    const note = document.querySelector('dialog[open] .sl-photo-note');
    take(file, note ? (text) => note.replaceChildren(text) : toast);
  };
  document.addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  document.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  document.addEventListener('paste', (event) => {
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (!(event.target instanceof HTMLTextAreaElement)) receive(event, event.clipboardData);
  });
}

const plainTile = () => svg('svg', { class: 'sl-plain', viewBox: '0 0 48 48' }, svg('text', { x: 24, y: 31.5 }, '15'));

/** @param {string} name */
function choice(name) {
  const thumbnail = make('img', { alt: '', loading: 'lazy' });
  const face = name === 'none' ? plainTile() : thumbnail;
  const element = button('sl-picture', () => prefer({ picture: name }), face);
  element.title = t(`sliding.picture.${name}`);
  element.setAttribute('aria-label', element.title);
  element.hidden = name === 'photo';
  followPreferences(async () => {
    element.setAttribute('aria-pressed', String(preferences.picture === name));
    const address = await addressOf(name);
    if (address && thumbnail.src !== address) thumbnail.src = address;
    element.hidden = !address && name !== 'none';
  });
  return element;
}

export function pictureChooser() {
  const note = make('p', { className: 'sl-photo-note' });
  note.setAttribute('role', 'status');
  const picker = make('input', { type: 'file', accept: 'image/*', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) take(file, (text) => note.replaceChildren(text));
    picker.value = '';
  });
  const add = button('button', () => picker.click(), glyph('photo'), t('sliding.photo.choose'));
  const forget = button(
    'button quiet',
    () => forgetPhoto().then(() => note.replaceChildren()),
    t('sliding.photo.forget'),
  );
  forget.hidden = true;
  followPreferences(async () => {
    forget.hidden = !(await addressOf('photo'));
  });
  const choices = make('div', { className: 'sl-pictures' }, ...['none', ...BUILT_IN, 'photo'].map(choice));
  const photo = make('div', { className: 'buttons' }, add, forget);
  return make('div', { className: 'sl-chooser' }, choices, photo, note, picker);
}
