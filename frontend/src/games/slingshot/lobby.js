import { addDoors } from '../../core/doors/doors.js';
import { api, codeOf } from '../../core/net/http.js';
import { make } from '../../core/ui/dom.js';
import { errorText, t } from '../../core/ui/texts.js';
import { doors } from './map/doors.js';
import { CampaignMap } from './map/map.js';

/**
 * Makes the campaign's map the game's home.
 * @param {HTMLElement} extra
 */
export async function mount(extra) {
  addDoors(doors(), ['campaign']);
  try {
    new CampaignMap(extra, await api('/api/me/progress/slingshot'));
  } catch (problem) {
    const again = make('a', { className: 'button primary', href: '/play/slingshot' }, t('slingshot.retry'));
    extra.append(make('div', { className: 'card sg-no-map' }, make('p', {}, errorText(codeOf(problem))), again));
  }
}
