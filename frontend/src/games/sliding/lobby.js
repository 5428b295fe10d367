import { offerRace } from '../../core/race/lobby.js';
import { find, loadSheet, make } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { solverCard } from '../../features/slidingsolver/solver-card.js';
import { formatSize } from './format.js';
import { historyCard } from './history.js';
import { acceptDroppedPhotos, pictureChooser } from './picture-chooser.js';
import { RANKED_SIDES } from './sizes.js';

/** @param {HTMLElement} extra */
export async function mount(extra) {
  const races = RANKED_SIDES.map((side) => ({ rows: side, cols: side }));
  const choices = races.map((value) => ({ value, label: formatSize(value) }));
  offerRace({ label: t('sliding.race.size'), choices, chosen: RANKED_SIDES.indexOf(4) });
  await loadSheet(new URL('lobby.css', import.meta.url));
  const sizes = RANKED_SIDES.map((side) => {
    const href = `/play/sliding/ranked?rows=${side}&cols=${side}`;
    return make('a', { className: 'button', href }, formatSize({ rows: side, cols: side }));
  });
  find('[data-mode="ranked"]').append(make('div', { className: 'buttons sl-sizes' }, ...sizes));
  const about = make('p', { className: 'sl-aside' }, t('sliding.pictures.about'));
  const heading = make('h2', {}, t('sliding.pictures'));
  const pictures = make('section', { className: 'card sl-card' }, heading, about, pictureChooser());
  extra.append(make('div', { className: 'sl-lobby' }, pictures, historyCard(), solverCard()));
  acceptDroppedPhotos();
  // The browser looked for the anchor before it was there.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
