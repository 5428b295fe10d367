import { codeOf } from '../../core/net/http.js';
import { offerRace } from '../../core/race/lobby.js';
import { find, make } from '../../core/ui/dom.js';
import { errorText, t } from '../../core/ui/texts.js';
import { adventureMap } from './adventure/map.js';
import { loadOverview, nextLevel } from './adventure/progress.js';

/**
 * Adds the adventure's map, and the player's record to each mode.
 * @param {HTMLElement} extra
 */
export async function mount(extra) {
  offerRace();
  try {
    const overview = await loadOverview();
    const records = Object.entries(overview.bests).flatMap(([mode, best]) =>
      best ? [[mode, t('match3.best', best)]] : [],
    );
    for (const [mode, text] of [...records, ['adventure', t('match3.level', nextLevel(overview))]]) {
      find(`[data-mode="${mode}"] strong`).after(make('span', { className: 'm3-record' }, text));
    }
    extra.append(adventureMap(overview));
    if (location.hash === '#map') find('.m3-stop.next').scrollIntoView({ block: 'center' });
  } catch (problem) {
    extra.append(make('p', { className: 'notice' }, errorText(codeOf(problem))));
  }
}
