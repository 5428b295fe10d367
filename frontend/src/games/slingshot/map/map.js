import { cues } from '../../../core/stage/cues.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { recall, remember } from '../../../core/store.js';
import { make } from '../../../core/ui/dom.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { toast } from '../../../core/ui/toast.js';
import { birdFigure } from '../art/figures.js';
import { followTheme, isNight } from '../view/night.js';
import { painting, starRow } from '../widgets.js';
import { Country } from './country.js';
import { STOPS_IN_WORLD, Trail } from './trail.js';

/** @import { Background, BirdKind } from '../level.js' */
/** @import { Point } from '../types.js' */

/** @typedef {{ level: number, world: number, background: Background, birds: BirdKind[], unlocked: boolean, stars: number, best: number }} Stop */
/** @typedef {{ next: number, stars: number, total: number, levels: Stop[] }} Overview */

const SEEN_AT = 'slingshot.map-at';
/** In CSS pixels. A phone refuses a canvas as long as the whole map. */
const TILE = 900;
const [SET_OFF_MS, STRIDE_MS] = [500, 800];
/** In levels: after many wins in a row, the hero walks only the last of them. */
const LONGEST_WALK = 3;

/** The campaign as a road through three worlds, with the hero at the player's level. */
export class CampaignMap {
  /**
   * @param {HTMLElement} container
   * @param {Overview} overview
   */
  constructor(container, overview) {
    const { next, stars, total, levels } = overview;
    this.overview = overview;
    this.land = make('div', { className: 'sg-land' });
    this.stops = levels.map((stop) => stopOf(stop, stop.level === next));
    this.signs = [...new Set(levels.map(({ world }) => world))].map((world) => signOf(world, levels));
    this.hero = make('div', { className: 'sg-hero' }, birdFigure('plain', 'calm', 104));
    const worlds = this.signs.flatMap((sign, index) => [
      sign,
      make('ol', {}, ...this.stops.slice(index * STOPS_IN_WORLD, (index + 1) * STOPS_IN_WORLD)),
    ]);
    this.sheet = make('div', { className: 'sg-sheet' }, this.land, ...worlds, this.hero);
    this.scroller = make('section', { id: 'map', className: 'sg-map' }, this.sheet);
    this.scroller.setAttribute('aria-label', t('slingshot.map'));
    const purse = make(
      'a',
      { className: 'sg-purse', href: '/leaderboards/slingshot' },
      starRow(1, 1),
      `${stars}/${levels.length * 3}`,
    );
    purse.title = t('slingshot.map.total', stars, levels.length * 3, total);
    purse.setAttribute('aria-label', purse.title);
    container.append(purse, this.scroller, make('div', { className: 'sg-fence' }));

    this.trail = new Trail(levels.length, this.screen);
    this.laidFor = '';
    this.layOut();
    new ResizeObserver(() => this.layOut()).observe(this.scroller);
    followTheme(() => this.layOut());
    this.scroller.addEventListener(
      'wheel',
      ({ deltaY }) => this.trail.isSideways && this.scroller.scrollBy(deltaY, 0),
      { passive: true },
    );

    const from = Math.max(1, next - LONGEST_WALK, recall(SEEN_AT, next - 1));
    remember(SEEN_AT, next);
    if (from < next && !prefersStillness()) this.walk(from);
  }

  get screen() {
    return { width: this.scroller.clientWidth, height: this.scroller.clientHeight };
  }

  /** @param {Point} point on the map */
  offsetOf({ x, y }) {
    return `translate(${x * this.trail.zoom}px, ${y * this.trail.zoom}px) scale(${this.trail.zoom})`;
  }

  layOut() {
    const { overview, screen } = this;
    const trail = new Trail(overview.levels.length, screen);
    // A phone's address bar changes the height as it comes and goes, and must not move the map.
    const shape = [trail.isSideways, trail.breadth, trail.zoom, isNight()].join();
    if (shape === this.laidFor || trail.breadth === 0) return;
    this.laidFor = shape;
    this.trail = trail;
    const [width, height] = [trail.size.width * trail.zoom, trail.size.height * trail.zoom].map(Math.round);
    Object.assign(this.sheet.style, { width: `${width}px`, height: `${height}px` });
    this.scroller.classList.toggle('sg-sideways', trail.isSideways);
    this.land.replaceChildren(...tilesOf(new Country(trail, overview), width, height));
    for (const [index, stop] of this.stops.entries())
      stop.style.transform = this.offsetOf(trail.at(trail.paceOf(index + 1)));
    for (const [index, sign] of this.signs.entries()) sign.style.transform = this.offsetOf(trail.signOf(index + 1));
    const here = trail.at(trail.paceOf(overview.next));
    for (const walk of this.hero.getAnimations()) walk.finish();
    this.hero.style.transform = this.offsetOf(here);
    this.scroller.scrollTo(here.x * trail.zoom - screen.width * 0.45, here.y * trail.zoom - screen.height * 0.5);
  }

  /**
   * The hero hops along the road to the player's level, which opens as it lands.
   * @param {number} from a level
   */
  async walk(from) {
    const { trail, overview, scroller } = this;
    const [start, end] = [trail.paceOf(from), trail.paceOf(overview.next)];
    const way = trail.between(start, end);
    scroller.classList.add('sg-walking');
    scroller.classList.toggle('sg-leftward', way[way.length - 1].x < way[0].x);
    await this.hero.animate(
      way.map((point) => ({ transform: this.offsetOf(point) })),
      {
        delay: SET_OFF_MS,
        duration: STRIDE_MS * (1 + (end - start - 1) * 0.6),
        easing: 'ease-in-out',
        fill: 'backwards',
      },
    ).finished;
    scroller.classList.remove('sg-walking', 'sg-leftward');
  }
}

/**
 * @param {Country} country
 * @param {number} width of the whole map, in CSS pixels
 * @param {number} height
 */
function tilesOf(country, width, height) {
  const { isSideways, zoom } = country.trail;
  const length = isSideways ? width : height;
  return Array.from({ length: Math.ceil(length / TILE) }, (_, index) => {
    // Each laps over the next, so that no seam shows at any zoom.
    const [start, span] = [index * TILE, Math.min(TILE + 2, length - index * TILE)];
    const [x, y, w, h] = isSideways ? [start, 0, span, height] : [0, start, width, span];
    const tile = painting(w, h, (pen) => {
      pen.transform(zoom, 0, 0, zoom, -x, -y);
      country.paint(pen, { left: x / zoom, right: (x + w) / zoom, top: y / zoom, bottom: (y + h) / zoom }, isNight());
    });
    tile.style.cssText = `left: ${x}px; top: ${y}px; width: ${w}px; height: ${h}px`;
    return tile;
  });
}

/**
 * @param {number} world
 * @param {Stop[]} levels
 */
function signOf(world, levels) {
  const stops = levels.filter((stop) => stop.world === world);
  const earned = stops.reduce((sum, stop) => sum + stop.stars, 0);
  const count = make('small', {}, starRow(1, 1), ` ${earned}/${stops.length * 3}`);
  count.setAttribute('role', 'img');
  count.setAttribute('aria-label', t('end.stars', earned, stops.length * 3));
  return make('h2', { className: 'sg-sign' }, make('span', {}, t(`slingshot.world.${world}`), count));
}

/**
 * @param {Stop} stop
 * @param {boolean} isNext
 */
function stopOf({ level, unlocked, stars, best }, isNext) {
  if (!unlocked) {
    const stone = make('span', { className: 'sg-locked' }, String(level));
    stone.setAttribute('role', 'img');
    stone.setAttribute('aria-label', t('slingshot.map.locked', level));
    stone.addEventListener('click', () => {
      cues.refused();
      toast(t('slingshot.fault.locked', level, level - 1));
    });
    return make('li', {}, stone);
  }
  const name = t(`slingshot.level.${level}`);
  const title = t('slingshot.titled', level, name);
  const row = starRow(stars);
  const link = make(
    'a',
    { className: `sg-stop ${isNext ? 'sg-next' : ''}`, title, href: `/play/slingshot/campaign?level=${level}` },
    String(level),
    stars > 0 ? row : make('span', { className: 'sg-name' }, name),
  );
  link.setAttribute('aria-label', `${title}, ${row.getAttribute('aria-label')}`);
  if (isNext) link.setAttribute('aria-current', 'step');
  if (best === 0) return make('li', {}, link);
  const board = make('a', { className: 'sg-best', href: `/leaderboards/slingshot-level.${level}` }, formatNumber(best));
  board.title = t('slingshot.map.best', level, best);
  board.setAttribute('aria-label', board.title);
  return make('li', {}, link, board);
}
