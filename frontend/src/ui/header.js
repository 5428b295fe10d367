import { codeOf, me, rename } from '../net/http.js';
import { cues } from '../stage/cues.js';
import { setVolumes, volumes } from '../stage/sound.js';
import { prepareDialog } from './dialog.js';
import { find } from './dom.js';
import { errorText, t } from './texts.js';
import { toast } from './toast.js';

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Brings the site's header to life: the player's name and settings, the rules, and the mute. */
export function startHeader() {
  showMyName();
  startNameForm();
  startPreferences();
  if (!document.querySelector('#rules')) return;
  find('#open-rules').addEventListener('click', prepareDialog(find('#rules')).open);
  const mute = find('#mute');
  mute.setAttribute('aria-pressed', String(volumes.muted));
  mute.addEventListener('click', () => {
    setVolumes({ muted: !volumes.muted });
    mute.setAttribute('aria-pressed', String(volumes.muted));
  });
}

export function showMyName() {
  find('#my-name').textContent = me().name;
}

function startNameForm() {
  const dialog = prepareDialog(find('#settings'));
  /** @type {HTMLInputElement} */
  const field = find('#name');
  const error = find('#rename-error');
  find('#open-settings').addEventListener('click', () => {
    field.value = me().name;
    error.textContent = '';
    dialog.open();
  });
  find('#rename').addEventListener('submit', async (event) => {
    event.preventDefault();
    try {
      await rename(field.value);
      showMyName();
      dialog.close();
      toast(t('name.saved'));
    } catch (problem) {
      error.textContent = errorText(codeOf(problem));
    }
  });
}

function startPreferences() {
  for (const channel of /** @type {const} */ (['effects', 'music'])) {
    /** @type {HTMLInputElement} */
    const slider = find(`#${channel}-volume`);
    slider.value = String(volumes[channel]);
    slider.addEventListener('input', () => setVolumes({ [channel]: slider.valueAsNumber }));
  }
  find('#effects-volume').addEventListener('change', cues.attention);
  onChoice('theme', (theme) => {
    document.documentElement.dataset.theme = theme;
  });
  onChoice('language', () => location.reload());
}

/**
 * These choices are cookies, so that the server draws the page right from its first byte.
 * @param {string} name
 * @param {(value: string) => void} apply
 */
function onChoice(name, apply) {
  /** @type {HTMLSelectElement} */
  const select = find(`#${name}`);
  select.addEventListener('change', () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
    document.cookie = `parlor_${name}=${select.value}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
    apply(select.value);
  });
}
