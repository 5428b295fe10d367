import { make } from '../../../../core/ui/dom.js';
import { t } from '../../../../core/ui/texts.js';
import { chosenCompanion } from '../../adventure/progress.js';
import { SCENES, tell } from '../../adventure/story.js';
import { character } from '../../art/cast.js';
import { threeStars } from '../../art/icons.js';
import { goalList } from '../../panels/goal-list.js';
import { sign } from '../art/signs.js';
import { nameOf, titleOf } from '../words.js';
import { companionChoice } from './companions.js';
import { aside, openSheet, playLink } from './sheet.js';

/** @import { Journey } from '../islands.js' */
/** @import { Stop } from '../stops.js' */

/** @param {Stop} stop */
function pictureOf({ kind, stars }) {
  if (kind === 'riddle') return [sign(stars ? 'fragment' : 'riddle')];
  const said = make('span', { className: 'unseen' }, t('match3.stars', stars));
  return [...(kind === 'boss' ? [character('lord')] : []), threeStars(stars), said];
}

/** @type {(journey: Journey, stop: Stop) => Node} */
function aimOf({ overview: { riddles } }, { kind, id, goals = [] }) {
  if (kind === 'level') return goalList(goals);
  if (kind === 'boss') return make('p', {}, t(`match3.boss.${id}.about`));
  return make('p', {}, t('match3.isle.riddle.about', riddles.filter(({ solved }) => solved).length, riddles.length));
}

/** @type {(journey: Journey, stop: Stop) => void} */
export function open(journey, stop) {
  const { kind, number, island, moves, bestScore, href } = stop;
  const facts = [t('match3.isle.moves', moves), ...(bestScore ? [t('match3.isle.best', bestScore)] : [])];
  const hasCompany = kind !== 'riddle' && chosenCompanion(journey.overview);
  const scene = { level: SCENES[number], boss: `boss-${island}`, riddle: undefined }[kind];
  const story = make('button', { type: 'button', className: 'button' }, t('match3.isle.story'));
  const close = openSheet({
    title: titleOf(stop),
    island,
    picture: pictureOf(stop),
    content: [
      make('h3', {}, nameOf(stop)),
      aimOf(journey, stop),
      aside(facts.join(' · ')),
      hasCompany ? companionChoice(journey.overview) : '',
    ],
    actions: [playLink(t('match3.isle.play'), href), ...(scene ? [story] : [])],
  });
  story.onclick = async () => {
    close();
    if (scene) await tell(scene);
    open(journey, stop);
  };
}
