import { me } from '../../../core/net/http.js';
import { recall, remember } from '../../../core/store.js';
import { icon, make } from '../../../core/ui/dom.js';
import { toastProblem } from '../../../core/ui/forms.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { character } from '../art/cast.js';
import { star } from '../art/icons.js';
import { villager } from './art/people.js';
import { wholePiece } from './art/pieces.js';
import { builtSites, firstSight, keyOf, newsSince } from './news.js';
import { pointAt } from './route.js';
import { sounds } from './sounds.js';
import { Speech } from './speech.js';
import { nextStop, stopsOf } from './stops.js';
import { listed, titleOf, wordsOf } from './words.js';
import { World } from './world.js';

/** @import { Journey } from './islands.js' */
/** @import { Seen, Site } from './news.js' */
/** @import { Stop } from './stops.js' */

/** The map as the game's home: the world, and the few controls that lie over it. */
export class Home {
  /**
   * @param {Journey} journey
   * @param {string | null} won what the player has just come from winning, such as `level-7`
   */
  constructor(journey, won) {
    this.journey = journey;
    const stops = stopsOf(journey.overview);
    this.next = nextStop(stops);
    this.won = stops.find(({ kind, number, stars }) => stars > 0 && `${kind}-${number}` === won);
    this.isFromFestival = Boolean(won?.startsWith('weekly-'));
    /** A boss who was passed by draws the hero back, but not the clouds. */
    this.reach = Math.max(this.next.milestone, ...stops.flatMap(({ stars, milestone }) => (stars ? milestone : [])));
    this.storeKey = `match3.map.${me().id}`;
    const from = this.won && this.won.kind !== 'riddle' ? this.won : this.next;
    /** @type {Seen} */
    this.seen = recall(this.storeKey, firstSight(journey, from.milestone));
    this.speech = new Speech();
    this.world = new World(journey, stops, {
      stop: (stop) => this.tapStop(stop),
      site: (site, isBuilt) => this.tapSite(site, isBuilt),
    });
    const label = make('span', {}, make('small', {}, t('match3.isle.play')), titleOf(this.next));
    this.play = make('a', { className: 'isle-play', href: this.next.href }, label, icon('next'));
  }

  /** @param {HTMLElement} page */
  async show(page) {
    const { world, seen, journey, next } = this;
    page.append(this.speech.element, this.play, this.starCount(), world.element);
    for (const site of builtSites(journey))
      if (seen.pieces.includes(keyOf(site))) world.islands[site.island - 1].showSite(site.place, true);
    const hasMoved = seen.milestone !== next.milestone;
    const reach = seen.milestone < next.milestone ? seen.milestone : this.reach;
    world.clearClouds(reach);
    world.gildTrail(reach);
    world.standAt(seen.milestone);
    world.lookAt(this.won?.kind === 'riddle' ? this.won.point : pointAt(seen.milestone));
    this.note({});
    const { sites, gifts } = newsSince(journey, seen);
    if (hasMoved || this.won || sites.length > 0 || gifts.length > 0) await this.playNews();
    else this.arrive();
    page.dataset.settled = '';
    // The player may have opened something meanwhile.
    if (document.querySelector('dialog[open], .m3-cover')) return;
    if (this.isFromFestival) (await import('./sheets/festival.js')).open(journey);
    else if (this.won && hasMoved && next.stars === 0) this.openCard(next);
  }

  async playNews() {
    const { world, seen, journey, next, speech } = this;
    const { sparkle, walk, rebuild, present } = await import('./moments.js');
    const { sites, gifts } = newsSince(journey, seen);
    const wonButton = this.won && world.buttons.get(this.won);
    if (wonButton) sparkle(wonButton);
    if (seen.milestone !== next.milestone) await walk(world, seen.milestone, next.milestone);
    this.arrive();
    for (const site of sites) {
      this.note({ pieces: [...seen.pieces, keyOf(site)] });
      await rebuild(world, speech, site);
    }
    if (sites.length > 0) world.lookAt(next.point, true);
    if (gifts.length === 0) return;
    this.note({ giftDay: gifts[0].day });
    await present(speech, gifts);
  }

  arrive() {
    const { world, next, reach } = this;
    world.clearClouds(reach);
    world.gildTrail(reach);
    world.buttons.get(next)?.setAttribute('aria-current', 'step');
    this.note({ milestone: next.milestone });
  }

  /** @param {Partial<Seen>} change */
  note(change) {
    remember(this.storeKey, Object.assign(this.seen, change));
  }

  /** All the player's stars, and how near the next piece is. */
  starCount() {
    const { islands, piecesAt, festivalStars } = this.journey;
    const total = islands.reduce((sum, island) => sum + island.stars - island.festivalStars, festivalStars);
    const onclick = () => import('./sheets/rebuilding.js').then(({ open }) => open(this.journey), toastProblem);
    const count = make('button', { type: 'button', className: 'isle-count', onclick }, star(true), formatNumber(total));
    count.setAttribute('aria-label', listed(t('match3.isle.stars', total), t('match3.isle.rebuilding')));
    const unfinished = islands.flatMap(({ pieces }, index) => (pieces < piecesAt.length ? index + 1 : []));
    const island = unfinished.includes(this.next.island) ? this.next.island : unfinished[0];
    if (!island) return count;
    const { stars, pieces } = islands[island - 1];
    const last = piecesAt[pieces - 1] ?? 0;
    const bar = make('span', { className: 'isle-bar' });
    bar.style.setProperty('--part', String((stars - last) / (piecesAt[pieces] - last)));
    count.append(bar, wholePiece(island, pieces));
    return count;
  }

  /** @param {Stop} stop */
  tapStop(stop) {
    sounds.tap();
    if (stop.unlocked) return this.openCard(stop);
    const text = t('match3.isle.opens', stop.opensAfterLevel);
    return this.speech.say({ face: character('explorer'), title: titleOf(stop), text });
  }

  /** @param {Stop} stop */
  openCard(stop) {
    return import('./sheets/stop.js').then(({ open }) => open(this.journey, stop), toastProblem);
  }

  /**
   * @param {Site} site
   * @param {boolean} isBuilt
   */
  tapSite(site, isBuilt) {
    const { island, place } = site;
    const { name: title, saying } = wordsOf(site);
    const needed = this.journey.piecesAt[place] - this.journey.islands[island - 1].stars;
    if (isBuilt) {
      sounds.call(island, place);
      this.speech.say({ face: villager(island, place), title, text: saying });
    } else if (needed > 0) {
      sounds.tap();
      this.speech.say({ face: wholePiece(island, place), title, text: t('match3.isle.needs', needed) });
    }
  }
}
