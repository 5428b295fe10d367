import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { star } from '../art/icons.js';
import { villager } from './art/people.js';
import { ruinedPiece, wholePiece } from './art/pieces.js';
import { KEEPSAKE } from './news.js';
import { onIsland, placed, sitePoint, topOf } from './route.js';
import { listed, wordsOf } from './words.js';

/** @import { Islands } from './islands.js' */
/** @import { Site } from './news.js' */

const CLOUDS = [
  [500, 900],
  [330, 760],
  [60, 640],
  [520, 500],
  [60, 330],
  [-160, 720],
  [790, 640],
  [720, 220],
];

/** One island's ground, weather and pieces. */
export class Island {
  /**
   * @param {number} island
   * @param {Islands} state
   * @param {(site: Site, isBuilt: boolean) => void} tapped
   */
  constructor(island, state, tapped) {
    this.island = island;
    this.state = state;
    this.tapped = tapped;
    /** @type {HTMLButtonElement[]} by place */
    this.sites = [];
    const top = { x: 0, y: topOf(island) };
    const src = new URL(`../scenery/island-${island}.svg`, import.meta.url).href;
    const ground = make('img', { className: 'isle-ground', alt: '', draggable: false, src });
    this.gloom = placed(make('div', { className: 'isle-gloom' }), top);
    const name = make('h2', { className: 'isle-name' }, t(`match3.chapter.${island}`));
    const clouds = CLOUDS.map((pair) => placed(make('i', { className: 'isle-cloud' }), onIsland(island, pair)));
    this.element = make(
      'section',
      { className: 'isle-island' },
      placed(ground, top),
      this.gloom,
      placed(name, onIsland(island, [300, 1048])),
      ...clouds,
    );
    this.element.dataset.island = String(island);
    for (const place of state.piecesAt.keys()) this.showSite(place, false);
  }

  /**
   * @param {number} place
   * @param {boolean} isBuilt
   */
  showSite(place, isBuilt) {
    const { island, state } = this;
    const site = { island, place };
    const { stars, pieces } = state.islands[island - 1];
    const needed = Math.max(0, state.piecesAt[place] - stars);
    /** @type {HTMLButtonElement} */
    const button = make('button', {
      type: 'button',
      className: `isle-site ${isBuilt ? 'built' : 'ruined'}`,
      // The list behind the star count has them all for the keyboard.
      tabIndex: -1,
      onclick: () => this.tapped(site, isBuilt),
    });
    button.dataset.place = String(place);
    const standing = isBuilt ? t('match3.isle.rebuilt') : t('match3.isle.needs', needed);
    button.setAttribute('aria-label', listed(wordsOf(site).name, standing));
    if (isBuilt) button.append(wholePiece(island, place), villager(island, place));
    else button.append(ruinedPiece(island, place));
    if (!isBuilt && place === pieces)
      button.append(make('span', { className: 'isle-price' }, star(true), `${stars}/${state.piecesAt[place]}`));
    button.style.setProperty('--place', String(place));
    this.sites[place]?.remove();
    this.sites[place] = this.element.appendChild(placed(button, sitePoint(island, place)));
    const standingPieces = this.sites.slice(0, KEEPSAKE).filter((each) => each.matches('.built')).length;
    this.gloom.style.setProperty('--wrecked', String(1 - standingPieces / KEEPSAKE));
    return button;
  }
}
