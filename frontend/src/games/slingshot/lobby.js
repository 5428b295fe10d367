import { api, codeOf } from '../../core/net/http.js';
import { find, loadSheet, make } from '../../core/ui/dom.js';
import { errorText, formatNumber, t } from '../../core/ui/texts.js';
import { paintBird } from './art/birds.js';
import { posed } from './art/brush.js';
import { paintPigBody } from './art/pigs.js';
import { paintBackdrop, paintGround } from './art/scenery.js';
import { glyph, painting, starRow } from './widgets.js';

/** @import { Background, BirdKind } from './level.js' */

/** @typedef {{ level: number, world: number, background: Background, birds: BirdKind[], unlocked: boolean, stars: number, best: number }} Stop */
/** @typedef {{ next: number, stars: number, total: number, levels: Stop[] }} Overview */

/**
 * Adds the campaign's map.
 * @param {HTMLElement} extra
 */
export async function mount(extra) {
  find('[data-mode="community"] a').setAttribute('href', '/play/slingshot/levels');
  find('[data-mode="practice"] a').setAttribute('href', '/play/slingshot/editor');
  const styled = loadSheet(new URL('levels.css', import.meta.url));
  try {
    /** @type {Overview} */
    const overview = await api('/api/me/progress/slingshot');
    await styled;
    extra.append(mapOf(overview));
    if (location.hash === '#map') find('.sg-stop.primary').scrollIntoView({ block: 'center' });
  } catch (problem) {
    extra.append(make('p', { className: 'notice' }, errorText(codeOf(problem))));
  }
}

/** @param {Overview} overview */
function mapOf({ next, stars, total, levels }) {
  const summary = make('p', { className: 'sg-byline' }, t('slingshot.map.total', stars, levels.length * 3, total));
  const heading = make('div', { className: 'sg-heading' }, make('h2', {}, t('slingshot.map')), summary);
  const worlds = [...new Set(levels.map(({ world }) => world))].map((world) => {
    const stops = levels.filter((stop) => stop.world === world);
    const earned = stops.reduce((sum, stop) => sum + stop.stars, 0);
    const title = make(
      'h3',
      {},
      t(`slingshot.world.${world}`),
      make('small', {}, `${earned}/${stops.length * 3} `, starRow(1, 1)),
    );
    find('.sg-stars', title).setAttribute('aria-hidden', 'true');
    const list = make('ol', {}, ...stops.map((stop) => stopOf(stop, stop.level === next)));
    return make('section', { className: 'card sg-world' }, bannerOf(stops), title, list);
  });
  return make(
    'section',
    { id: 'map', className: 'sg-page sg-map' },
    heading,
    make('div', { className: 'sg-worlds' }, ...worlds),
  );
}

/**
 * A world's scenery, with the birds that fly there.
 * @param {Stop[]} stops
 */
function bannerOf(stops) {
  const [{ background, world }] = stops;
  const setting = { background, ground: 300, wind: 0 };
  const view = { left: 0, right: 960, top: -40, bottom: 340 };
  return painting(384, 152, (pen) => {
    pen.scale(0.4, 0.4);
    pen.translate(0, -view.top);
    paintBackdrop(pen, setting, view);
    paintGround(pen, setting, view);
    pen.scale(2.6, 2.6);
    for (const [index, bird] of [...new Set(stops.flatMap(({ birds }) => birds))].entries())
      posed(pen, { x: 44 + index * 48, y: 88 - Math.sin(0.4 + index * 0.5) * 56, angle: index * 11 - 30 }, () =>
        paintBird(pen, bird, 'keen'),
      );
    const r = 15 + world * 5;
    posed(pen, { x: 316, y: 116 - r }, () => paintPigBody(pen, { r, helmet: world === 2 }, 'scared'));
  });
}

/**
 * @param {Stop} stop
 * @param {boolean} isNext
 */
function stopOf({ level, unlocked, stars, best }, isNext) {
  if (!unlocked) {
    const lock = make('span', { className: 'sg-locked' }, glyph('lock'), String(level));
    lock.setAttribute('role', 'img');
    lock.setAttribute('aria-label', t('slingshot.map.locked', level));
    return make('li', {}, lock);
  }
  const title = t('slingshot.titled', level, t(`slingshot.level.${level}`));
  const row = starRow(stars);
  const className = `button sg-stop ${isNext ? 'primary' : ''}`;
  const link = make('a', { className, title, href: `/play/slingshot/campaign?level=${level}` }, String(level), row);
  link.setAttribute('aria-label', `${title}, ${row.getAttribute('aria-label')}`);
  if (best === 0) return make('li', {}, link);
  const board = make('a', { className: 'sg-best', href: `/leaderboards/slingshot-level.${level}` }, formatNumber(best));
  board.title = t('slingshot.map.best', level, best);
  board.setAttribute('aria-label', board.title);
  return make('li', {}, link, board);
}
