import { make } from '../../../core/ui/dom.js';
import { plural, t } from '../../../core/ui/texts.js';
import { character } from '../art/cast.js';
import { ICONS, painted, star, threeStars } from '../art/icons.js';
import { goalList } from '../panels/goal-list.js';
import { closeSheet, openSheet } from '../panels/sheet.js';
import { chooseCompanion, chosenCompanion, nextLevel } from './progress.js';
import { SCENES, tell } from './story.js';

/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Overview } from '../types.js' */

/** Where a chapter's ten levels lie on the trail that its picture shows, in per cent. */
const STOPS = [
  [20, 80],
  [39, 83],
  [58, 81],
  [77, 73],
  [68, 57],
  [48, 58],
  [28, 56],
  [24, 38],
  [44, 35],
  [66, 34],
];

/**
 * The four islands, and what the player carries.
 * @param {Overview} overview
 */
export function adventureMap(overview) {
  const islands = [1, 2, 3, 4].map((chapter) => island(overview, chapter));
  return make(
    'section',
    { id: 'map', className: 'm3-map' },
    make('h2', {}, t('match3.map')),
    make('div', { className: 'm3-islands' }, ...islands),
    pack(overview),
  );
}

/**
 * @param {Overview} overview
 * @param {number} chapter
 */
function island(overview, chapter) {
  const stops = overview.levels.filter(({ level }) => level.chapter === chapter);
  const stars = stops.reduce((total, stop) => total + stop.stars, 0);
  const picture = make('img', {
    alt: '',
    width: 600,
    height: 600,
    src: new URL(`../scenery/island-${chapter}.svg`, import.meta.url).href,
  });
  const heading = make(
    'h3',
    { className: 'm3-panel' },
    t(`match3.chapter.${chapter}`),
    make('small', {}, star(true), `${stars}/${stops.length * 3}`),
  );
  const buttons = stops.map((stop, index) => {
    const button = stopButton(stop, stop.level.number === nextLevel(overview));
    Object.assign(button.style, { left: `${STOPS[index][0]}%`, top: `${STOPS[index][1]}%` });
    return button;
  });
  return make('div', { className: 'm3-island' }, picture, heading, ...buttons);
}

/**
 * @param {Overview['levels'][number]} stop
 * @param {boolean} isNext
 */
function stopButton(stop, isNext) {
  const { level, unlocked, stars } = stop;
  const button = make(
    'button',
    {
      type: 'button',
      className: isNext ? 'm3-stop next' : 'm3-stop',
      disabled: !unlocked,
      onclick: () => preview(stop),
    },
    String(level.number),
  );
  button.setAttribute(
    'aria-label',
    [t('match3.level', level.number), unlocked ? t('match3.stars', stars) : t('match3.locked')].join(t('match3.comma')),
  );
  if (stars) button.append(threeStars(stars));
  if (!unlocked) button.append(painted(ICONS.lock));
  if (isNext) button.append(character('explorer'));
  return button;
}

/** @param {Overview['levels'][number]} stop */
function preview({ level, stars, bestScore, moves, goals }) {
  const scene = SCENES[level.number];
  const facts = [plural('match3.move-count', moves), ...(bestScore ? [t('match3.best', bestScore)] : [])];
  /** @type {Action[]} */
  const actions = [{ label: t('match3.play'), look: 'primary', href: `/play/match3/adventure?level=${level.number}` }];
  if (scene) actions.push({ label: t('match3.story'), run: () => tell(scene) });
  openSheet({
    title: `${t('match3.level', level.number)} · ${t(`match3.level.${level.id}`)}`,
    casual: true,
    content: [threeStars(stars), goalList(goals), make('p', {}, facts.join(' · '))],
    actions: [...actions, { label: t('match3.back'), run: closeSheet }],
  });
}

/** @param {Overview} overview */
function pack(overview) {
  const { stars, boosters, nextReward, companions } = overview;
  /** @type {(name: string, about: string) => HTMLElement} */
  const words = (name, about) => make('span', {}, make('strong', {}, name), make('small', {}, about));
  const stock = boosters.map(({ booster, left }) =>
    make(
      'li',
      {},
      painted(ICONS[booster]),
      words(`${t(`match3.booster.${booster}`)} × ${left}`, t(`match3.booster.${booster}.about`)),
    ),
  );
  const friends = companions.map(({ companion, unlocked, joinsAfterLevel }) => {
    const radio = make('input', {
      type: 'radio',
      name: 'companion',
      disabled: !unlocked,
      checked: companion === chosenCompanion(overview),
      onchange: () => chooseCompanion(overview, companion),
    });
    const about = unlocked ? t(`match3.power.${companion}`) : t('match3.joins', joinsAfterLevel);
    return make(
      'li',
      { className: unlocked ? '' : 'locked' },
      make('label', {}, character(companion), words(t(`match3.cast.${companion}`), about), radio),
    );
  });
  const reward = nextReward ? t('match3.next-reward', nextReward.stars, t(`match3.booster.${nextReward.booster}`)) : '';
  return make(
    'div',
    { className: 'card m3-pack' },
    make('h3', {}, star(true), plural('match3.star-count', stars)),
    make('p', { className: 'm3-small' }, reward),
    make('ul', {}, ...stock),
    make('h3', {}, t('match3.companions')),
    make('ul', {}, ...friends),
  );
}
