import { addDoors } from '../../core/doors/doors.js';
import { codeOf } from '../../core/net/http.js';
import { offerRace } from '../../core/race/lobby.js';
import { find, make } from '../../core/ui/dom.js';
import { errorText, t } from '../../core/ui/texts.js';
import { adventureMap } from './adventure/map.js';
import { loadOverview } from './adventure/progress.js';
import { ICONS, painted } from './art/icons.js';

/**
 * The adventure's map is the game's home.
 * @param {HTMLElement} extra
 */
export async function mount(extra) {
  offerRace();
  addDoors([{ name: 'race', label: t('race.quick'), art: painted(ICONS.cup), modes: ['race'] }], ['adventure']);
  try {
    extra.append(adventureMap(await loadOverview()));
    find('.m3-stop.next').scrollIntoView({ block: 'center' });
  } catch (problem) {
    extra.append(make('p', { className: 'notice' }, errorText(codeOf(problem))));
  }
}
