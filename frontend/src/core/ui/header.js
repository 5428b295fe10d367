import { api, me, rename } from '../net/http.js';
import { notices } from '../net/notices.js';
import { socket } from '../net/socket.js';
import { chooseMotion, chosenMotion } from '../stage/motion.js';
import { audioTime, setVolumes, volumes } from '../stage/sound.js';
import { prepareDialog } from './dialog.js';
import { find, findAll } from './dom.js';
import { onSubmit, toastProblem } from './forms.js';
import { avatarOf } from './player.js';
import { ignoreSecondTaps } from './second-taps.js';
import { language, t } from './texts.js';
import { showInTitle } from './title.js';
import { toast } from './toast.js';

const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const SOUND_STARTS_WITHIN_MS = 1500;

/** Starts the site's header: the player's name, settings and notices, the rules, and the mute. */
export function startHeader() {
  ignoreSecondTaps();
  showMyName();
  startNameForm();
  startPreferences();
  startNotices();
  // Plain HTTP has no workers, and the site does as well without.
  navigator.serviceWorker?.register(`/offline-worker.js?language=${language}`).catch(() => {});
  if (!document.querySelector('#rules')) return;
  find('#open-rules').addEventListener('click', prepareDialog(find('#rules')).open);
  const mute = find('#mute');
  mute.setAttribute('aria-pressed', String(volumes.muted));
  mute.addEventListener('click', () => {
    setVolumes({ muted: !volumes.muted });
    mute.setAttribute('aria-pressed', String(volumes.muted));
  });
  window.addEventListener('touchend', () => setTimeout(askForTapIfSilent, SOUND_STARTS_WITHIN_MS), { once: true });
}

/** The card's code is fetched with the first notice. */
function startNotices() {
  notices.follow(socket, async () => {
    showTurns(notices.of('your-turn').length);
    if (notices.newest || find('#notices').hasChildNodes()) (await import('./notice-card.js')).showNewestNotice();
  });
}

/** @param {number} turns how many games of days wait for the player's move */
function showTurns(turns) {
  const link = find('#turns');
  link.hidden = turns === 0;
  link.title = t('turns.count', turns);
  link.setAttribute('aria-label', link.title);
  find('b', link).textContent = String(turns);
  showInTitle({ turns });
  navigator.setAppBadge?.(turns).catch(() => {});
}

/** Some browsers allow sound after a tap, but not after a swipe. */
function askForTapIfSilent() {
  if (!volumes.muted && audioTime() === null) toast(t('sound.needs-tap'));
}

export function showMyName() {
  for (const name of findAll('#my-name, .my-name')) name.textContent = me().name;
  for (const avatar of findAll('.my-avatar')) avatar.setAttribute('src', avatarOf(me()));
  for (const link of findAll('.my-profile')) link.setAttribute('href', `/players/${me().id}`);
  for (const part of findAll('[data-for]')) {
    part.hidden = (part.dataset.for === 'account') !== Boolean(me().account);
    if (part instanceof HTMLFieldSetElement) part.disabled = part.hidden;
  }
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
  onSubmit(find('#rename'), async ({ name }) => {
    await rename(name);
    showMyName();
    dialog.close();
    toast(t('name.saved'));
  });
  for (const button of findAll('.pick-avatar')) {
    button.addEventListener('click', () =>
      import('../social/avatar-picker.js').then(({ pickAvatar }) => pickAvatar(showMyName)).catch(toastProblem),
    );
  }
  find('#not-you').addEventListener('click', () => {
    dialog.close();
    import('./sign-out.js').then(({ leave }) => leave()).catch(toastProblem);
  });
  for (const button of findAll('[data-suggests]')) {
    button.addEventListener('click', async () => {
      /** @type {{ name: string } | undefined} */
      const suggestion = await api('/api/names/suggestion').catch(toastProblem);
      if (suggestion) /** @type {HTMLInputElement} */ (find(`#${button.dataset.suggests}`)).value = suggestion.name;
    });
  }
}

function startPreferences() {
  for (const channel of /** @type {const} */ (['effects', 'music'])) {
    /** @type {HTMLInputElement} */
    const slider = find(`#${channel}-volume`);
    slider.value = String(volumes[channel]);
    slider.addEventListener('input', () => setVolumes({ [channel]: slider.valueAsNumber }));
  }
  find('#effects-volume').addEventListener('change', async () => (await import('../stage/cues.js')).cues.attention());
  /** @type {HTMLSelectElement} */
  const motion = find('#motion');
  motion.value = chosenMotion();
  motion.addEventListener('change', () => chooseMotion(motion.value));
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
