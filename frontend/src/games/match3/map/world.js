import { prefersStillness } from '../../../core/stage/motion.js';
import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { heroFigure } from './art/people.js';
import { around, figure, line, moving, oval, shape } from './art/shapes.js';
import { Island } from './island.js';
import { HEIGHT, ISLAND_HEIGHT, ISLANDS, isAtSea, milestoneOf, placed, pointAt, SKY, WIDTH } from './route.js';
import { stopButton } from './stop-button.js';

/** @import { Islands } from './islands.js' */
/** @import { Site } from './news.js' */
/** @import { Point } from './route.js' */
/** @import { Stop } from './stops.js' */

const DRAG_AFTER_PX = 6;
const SAMPLES_A_STOP = 6;

const SUN =
  oval('#fff3a030', 0, 0, 100) +
  moving('spin', 0, 0, around(12, shape('#ffd23f', 'M-11-56L0-88l11 32z'))) +
  oval('#ffe36b', 0, 0, 52) +
  line('#a8621a', 4, 'M-26-6q8-10 16 0M10-6q8-10 16 0M-16 14q16 16 32 0');

/** @param {number} milestone */
function dotsUpTo(milestone) {
  const points = Array.from({ length: milestone * SAMPLES_A_STOP + 1 }, (_, nth) => pointAt(nth / SAMPLES_A_STOP));
  return `M${points.map(({ x, y }) => `${x.toFixed(0)} ${y.toFixed(0)}`).join(' ')}`;
}

/** The sea with its four islands, which scrolls. */
export class World {
  /**
   * @param {Islands} state
   * @param {Stop[]} stops
   * @param {{ stop: (stop: Stop) => void, site: (site: Site, isBuilt: boolean) => void }} tapped
   */
  constructor(state, stops, tapped) {
    this.islands = ISLANDS.map((island) => new Island(island, state, tapped.site));
    this.buttons = new Map(stops.map((stop) => [stop, stopButton(stop)]));
    for (const [stop, button] of this.buttons) {
      button.onclick = () => tapped.stop(stop);
      this.islands[stop.island - 1].element.append(button);
    }
    const isCalm = stops.some(({ kind, island, stars }) => kind === 'boss' && island === ISLANDS.length && stars > 0);
    const sky = isCalm ? figure('isle-sun', '-100 -100 200 200', SUN) : make('i', { className: 'isle-storm' });
    this.hero = make('div', { className: 'isle-hero' }, heroFigure());
    this.dots = figure('isle-dots', `0 0 ${WIDTH} ${HEIGHT}`, '');
    this.land = make(
      'div',
      { className: `isle-land ${isCalm ? 'calm' : ''}` },
      placed(sky, { x: WIDTH / 2, y: SKY * 0.6 }),
      ...this.islands.map(({ element }) => element),
      this.dots,
      this.hero,
    );
    this.element = make('section', { className: 'isle-world' }, make('div', { className: 'isle-sea' }, this.land));
    this.element.setAttribute('aria-label', t('match3.isle.map'));
    /** The height on the map that the middle of the screen shows. */
    this.middle = 0;
    this.element.addEventListener('scroll', () => this.noteScroll(), { passive: true });
    window.addEventListener('resize', () => this.lookAt({ x: 0, y: this.middle }));
    scrollByMouse(this.element);
  }

  /** Pixels to a unit of the map. */
  get scale() {
    return this.land.offsetWidth / WIDTH;
  }

  /**
   * @param {Point} point
   * @param {boolean} [glides]
   */
  lookAt({ y }, glides = false) {
    const { element, land } = this;
    const top = land.offsetTop + y * this.scale - element.clientHeight / 2;
    element.scrollTo({ top, behavior: glides && !prefersStillness() ? 'smooth' : 'auto' });
    this.noteScroll();
  }

  /** Islands that are off the screen stop moving. */
  noteScroll() {
    const { element, land, scale } = this;
    const half = element.clientHeight / 2;
    this.middle = (element.scrollTop + half - land.offsetTop) / scale;
    for (const [index, island] of this.islands.entries()) {
      const centre = HEIGHT - (index + 0.5) * ISLAND_HEIGHT;
      island.element.classList.toggle('away', Math.abs(centre - this.middle) > ISLAND_HEIGHT / 2 + half / scale);
    }
  }

  /** @param {number} milestone */
  standAt(milestone) {
    placed(this.hero, pointAt(milestone)).classList.toggle('sailing', isAtSea(milestone));
  }

  /** @param {number} milestone */
  clearClouds(milestone) {
    for (const { element, island } of this.islands)
      element.classList.toggle('unreached', milestone < milestoneOf(island, 0));
  }

  /** @param {number} milestone */
  gildTrail(milestone) {
    const trail =
      line('#5a341655', 7, dotsUpTo(milestoneOf(ISLANDS.length, 11))) + line('#f08a12', 9, dotsUpTo(milestone));
    for (const svg of this.dots.children) svg.innerHTML = trail;
  }
}

/**
 * A mouse drags the map as a finger does.
 * @param {HTMLElement} scroller
 */
function scrollByMouse(scroller) {
  /** @type {{ y: number, top: number } | null} */
  let grip = null;
  scroller.addEventListener('pointerdown', ({ pointerType, clientY }) => {
    grip = pointerType === 'mouse' ? { y: clientY, top: scroller.scrollTop } : null;
  });
  scroller.addEventListener('pointermove', ({ buttons, clientY, pointerId }) => {
    if (buttons !== 1) grip = null;
    if (!grip) return;
    // The capture also keeps the release from being a click on a stop.
    if (Math.abs(clientY - grip.y) > DRAG_AFTER_PX) scroller.setPointerCapture(pointerId);
    if (scroller.hasPointerCapture(pointerId)) scroller.scrollTop = grip.top + grip.y - clientY;
  });
}
