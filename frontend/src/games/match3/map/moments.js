// What happens on the map when the player comes back with something won.

import { haptics } from '../../../core/stage/haptics.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { find, make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { ICONS, painted, star } from '../art/icons.js';
import { villager } from './art/people.js';
import { sign } from './art/signs.js';
import { KEEPSAKE } from './news.js';
import { isAtSea, pointAt, sitePoint } from './route.js';
import { sounds } from './sounds.js';
import { wordsOf } from './words.js';

/** @import { Gift } from './islands.js' */
/** @import { Site } from './news.js' */
/** @import { Speech } from './speech.js' */
/** @import { World } from './world.js' */

const MS_A_STOP = 900;
const LONGEST_WALK_MS = 3200;
const STEP_MS = 220;
const GLIDE_MS = 450;
const FLIGHT_MS = 600;
const PART_MS = 260;
const SPARKS = 14;

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, prefersStillness() ? 0 : ms));

/**
 * @param {World} world
 * @param {number} from a milestone
 * @param {number} to
 */
export async function walk(world, from, to) {
  if (!prefersStillness()) {
    await pause(GLIDE_MS);
    const ms = Math.min(LONGEST_WALK_MS, MS_A_STOP * Math.max(1, Math.abs(to - from)));
    const steps = setInterval(() => world.hero.matches('.sailing') || sounds.step(), STEP_MS);
    world.hero.classList.add('walking');
    let hasSailed = false;
    for (let start = performance.now(), part = 0; part < 1; ) {
      await new Promise(requestAnimationFrame);
      part = Math.min(1, (performance.now() - start) / ms);
      const milestone = from + ((to - from) * (1 - Math.cos(Math.PI * part))) / 2;
      world.standAt(milestone);
      world.lookAt(pointAt(milestone));
      if (!hasSailed && isAtSea(milestone) && to > from) {
        hasSailed = true;
        sounds.wind();
        world.clearClouds(to);
      }
    }
    clearInterval(steps);
    world.hero.classList.remove('walking');
    haptics.tap();
  }
  world.standAt(to);
  world.lookAt(pointAt(to));
}

/** @param {HTMLElement} element */
export function sparkle(element) {
  if (prefersStillness()) return;
  for (let nth = 0; nth < SPARKS; nth++) {
    const spark = element.appendChild(make('i', { className: 'isle-spark' }));
    spark.style.setProperty('--turn', `${(nth + Math.random()) / SPARKS}turn`);
    spark.style.setProperty('--reach', String(70 + 50 * Math.random()));
    spark.addEventListener('animationend', () => spark.remove());
  }
}

/**
 * @param {Element} source
 * @param {Element} target
 */
function flyStars(source, target) {
  /** @param {Element} element */
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `translate(${x + width / 2}px, ${y + height / 2}px)`;
  };
  const frames = { transform: [`${centreOf(source)} scale(1)`, `${centreOf(target)} scale(2) rotate(1turn)`] };
  for (const delay of [0, 90, 180]) {
    const flyer = document.body.appendChild(make('span', { className: 'isle-flyer' }, star(true)));
    const timing = { delay, duration: FLIGHT_MS - 180, easing: 'ease-in', fill: /** @type {const} */ ('backwards') };
    flyer.animate(frames, timing).onfinish = () => flyer.remove();
  }
  sounds.stars();
}

/**
 * Stars fall on the ruin, it rises part by part and comes to life, and its villager walks home.
 * @param {World} world
 * @param {Speech} speech
 * @param {Site} site
 */
export async function rebuild(world, speech, site) {
  const { island, place } = site;
  const ground = world.islands[island - 1];
  world.lookAt(sitePoint(island, place), true);
  await pause(GLIDE_MS);
  if (ground.sites[place] && !prefersStillness()) {
    flyStars(find('.isle-count .m3-star'), ground.sites[place]);
    await pause(FLIGHT_MS);
  }
  const button = ground.showSite(place, true);
  button.classList.add('rising');
  for (const part of button.querySelectorAll('.isle-part')) {
    part.classList.add('set');
    await pause(PART_MS);
    if (!prefersStillness()) sounds.knock();
    haptics.tap();
  }
  button.classList.replace('rising', 'risen');
  sparkle(button);
  sounds.call(island, place);
  haptics.bump();
  const { name, saying } = wordsOf(site);
  const title = place === KEEPSAKE ? t('match3.isle.kept', name) : t('match3.isle.built', name);
  await speech.say({ face: villager(island, place), title, text: saying });
  button.classList.remove('risen');
}

/**
 * @param {Speech} speech
 * @param {Gift[]} gifts
 */
export function present(speech, gifts) {
  const kinds = [...new Set(gifts.map(({ booster }) => booster))];
  const chips = kinds.map((kind) => {
    const count = gifts.filter(({ booster }) => booster === kind).length;
    return make('span', {}, painted(ICONS[kind]), t('match3.isle.stock', t(`match3.booster.${kind}`), count));
  });
  const isForStreak = gifts.some(({ cause }) => cause === 'streak');
  sounds.stars();
  haptics.bump();
  return speech.say({
    face: sign('gift'),
    title: t('match3.isle.gift'),
    text: isForStreak ? t('match3.isle.gift.streak') : t('match3.isle.gift.daily'),
    extra: make('span', { className: 'isle-gifts' }, ...chips),
  });
}
