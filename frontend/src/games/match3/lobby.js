import { addDoors, markDoor } from '../../core/doors/doors.js';
import { codeOf } from '../../core/net/http.js';
import { offerRace } from '../../core/race/lobby.js';
import { playMusic } from '../../core/stage/music.js';
import { find, make } from '../../core/ui/dom.js';
import { toastProblem } from '../../core/ui/forms.js';
import { errorText, t } from '../../core/ui/texts.js';
import { loadOverview } from './adventure/progress.js';
import { music, tune } from './audio.js';
import { sign } from './map/art/signs.js';
import { Home } from './map/home.js';
import { loadIslands } from './map/islands.js';

/** @import { Journey } from './map/islands.js' */

/**
 * The adventure's map is the game's home.
 * @param {HTMLElement} page
 */
export async function mount(page) {
  const loading = Promise.all([loadOverview(), loadIslands()]).then(([overview, rest]) => ({ ...rest, overview }));
  openDoors(loading);
  const won = new URLSearchParams(location.search).get('won');
  // A reload is no second win.
  if (won) history.replaceState(null, '', location.pathname);
  try {
    const journey = await loading;
    markDoors(journey);
    const home = new Home(journey, won);
    music.choose(home.next.island);
    playMusic(tune);
    await home.show(page);
  } catch (problem) {
    const retry = make(
      'button',
      { className: 'button primary', onclick: () => location.reload() },
      t('match3.isle.retry'),
    );
    const reason = make('p', {}, errorText(codeOf(problem)));
    reason.setAttribute('role', 'alert');
    page.replaceChildren(make('div', { className: 'card empty isle-failure' }, reason, retry));
  }
}

/** @param {Promise<Journey>} loading */
function openDoors(loading) {
  /** @param {() => Promise<{ open: (journey: Journey) => void }>} load */
  const sheet = (load) => () =>
    Promise.all([load(), loading]).then(([{ open }, journey]) => open(journey), toastProblem);
  offerRace();
  addDoors(
    [
      {
        name: 'festival',
        label: t('match3.isle.festival'),
        art: sign('tent'),
        open: sheet(() => import('./map/sheets/festival.js')),
      },
      {
        name: 'gifts',
        label: t('match3.isle.daily'),
        art: sign('gift'),
        open: sheet(() => import('./map/sheets/daily.js')),
      },
      {
        name: 'arcade',
        label: t('match3.isle.arcade'),
        art: sign('gems'),
        modes: ['classic', 'timed', 'endless', 'race'],
      },
      {
        name: 'pack',
        label: t('match3.isle.pack'),
        art: sign('pack'),
        open: sheet(() => import('./map/sheets/pack.js')),
      },
    ],
    ['adventure', 'boss', 'riddle', 'weekly', 'daily'],
  );
}

/** @param {Journey} journey */
function markDoors({ overview, festival, daily }) {
  for (const [mode, best] of Object.entries(overview.bests)) {
    if (best)
      find(`[data-mode="${mode}"] strong`).after(
        make('span', { className: 'isle-record' }, t('match3.isle.best', best)),
      );
  }
  const trials = festival.stars.filter((stars) => stars === 0).length;
  if (trials > 0) markDoor('festival', String(trials), t('match3.week.left', trials));
  if (!daily.done && daily.open.length > 0) markDoor('gifts', '!', t('match3.isle.daily.waits'));
}
