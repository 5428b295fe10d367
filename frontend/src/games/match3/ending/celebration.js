// The scene between a run's last move and its card, and the picture at the head of that card.

import { playEffect } from '../../../core/stage/sound.js';
import { loadSheet, make } from '../../../core/ui/dom.js';
import { loadOverview } from '../adventure/progress.js';
import { character, heroine } from '../art/cast.js';
import { cellIcon } from '../art/icons.js';
import { both, drawing, line, patch, shape } from '../art/svg.js';
import { lordFigure } from '../boss/lord.js';
import { parchment } from './parchment.js';
import { ENDING_SOUNDS } from './sounds.js';

/** @import { Show } from '../../../core/ending/show.js' */
/** @import { Run } from '../types.js' */

const SCENE_MS = { won: 2100, lost: 1900, fragment: 2200 };
const FOUNTAIN_GEMS = 22;

const styled = loadSheet(new URL('celebration.css', import.meta.url));

/**
 * @param {Show} show
 * @param {Run} run
 * @param {{ isOwn: boolean, isContest?: boolean }} terms after a contest the boards are worth a look, so nothing stays over them
 */
export async function play(show, run, { isOwn, isContest }) {
  await styled;
  if (show.mood === 'lost') await lose(show, run);
  else if (run.riddle && run.done[0] === run.goals[0].count) await findFragment(show, run.riddle.number, isOwn);
  else await win(show, run);
  show.layer.querySelector('.m3-actors')?.remove();
  if (isContest) {
    show.layer.replaceChildren();
    show.portrait.replaceChildren();
  }
}

/**
 * @param {Show} show
 * @param {string} sky the class of what stays behind the card
 * @param {keyof typeof ENDING_SOUNDS} sound
 * @param {...Node} actors
 */
function stage(show, sky, sound, ...actors) {
  show.layer.append(make('div', { className: `m3-sky ${sky}` }));
  if (show.isLive) playEffect(...ENDING_SOUNDS[sound]());
  if (show.isSkipped) return;
  const title = make('strong', { className: 'm3-ribbon' }, show.title);
  show.layer.append(make('div', { className: `m3-actors ${sky}` }, title, ...actors));
}

/**
 * The heroine among the villagers.
 * @param {Run} run
 */
function villagers({ companion }) {
  const friends = [character('elder'), heroine(), character('fisher'), ...(companion ? [character(companion)] : [])];
  return make('div', { className: 'm3-troupe cheering' }, ...friends);
}

/**
 * @param {Show} show
 * @param {Run} run
 */
async function win(show, run) {
  const { boss } = run;
  const routed = boss ? [make('div', { className: 'm3-routed beaten' }, lordFigure(boss.id))] : [];
  show.portrait.append(villagers(run));
  stage(show, boss?.id === 'storm' ? 'sunny sunrise' : 'sunny', 'fanfare', ...routed, villagers(run));
  if (!show.isSkipped) fountain(show.layer, boss ? '*' : 'abcde');
  await show.wait(SCENE_MS.won);
}

/**
 * Throws pieces up from below the screen.
 * @param {HTMLElement} layer
 * @param {string} signs of the pieces, in the level notation
 */
function fountain(layer, signs) {
  for (let index = 0; index < FOUNTAIN_GEMS; index++) {
    const gem = layer.appendChild(cellIcon(signs[index % signs.length]));
    const [reach, height, turn] = [(Math.random() - 0.5) * 130, 55 + Math.random() * 45, (Math.random() - 0.5) * 3];
    /** @type {(share: number, y: number) => string} */
    const at = (share, y) => `translate(${reach * share}vw, ${y}vh) rotate(${turn * share}turn)`;
    gem.classList.add('m3-thrown');
    gem.animate(
      [
        { transform: at(0, 0), easing: 'cubic-bezier(0.2, 0.6, 0.5, 1)' },
        { transform: at(0.5, -height), easing: 'cubic-bezier(0.5, 0, 0.8, 0.4)' },
        { transform: at(1, 4) },
      ],
      { duration: 1500 + Math.random() * 400, delay: index * 35 },
    ).onfinish = () => gem.remove();
  }
}

const rainCloud = () =>
  drawing('m3-cloud', '0 0 100 70', [
    both(line('#8fd4ff', 3, 'M26 50l-2 8M42 54l-1 10')),
    shape('#7d78a8', 'M20 44Q2 42 6 28q3-10 14-9Q26 2 46 6q14-8 26 8 22-2 23 16 0 14-17 14z'),
    patch('#ffffff38', 'M26 20q6-12 20-9-12 2-20 9z'),
    patch('#2c1a5240', 'M7 33q40 12 87-2 0 12-16 12H20Q8 42 7 33z'),
  ]);

/** @param {boolean} isRainedOn */
const downcast = (isRainedOn) =>
  make('div', { className: 'm3-troupe worried downcast' }, heroine(), isRainedOn ? rainCloud() : '');

/**
 * A riddle is meant to be tried again and again, so its defeat takes no time.
 * @param {Show} show
 * @param {Run} run
 */
async function lose(show, { boss, riddle }) {
  const gloating = () => make('div', { className: 'm3-gloating laughing' }, lordFigure(boss?.id ?? 'storm'));
  show.portrait.append(boss ? gloating() : downcast(!riddle));
  if (riddle) return;
  stage(show, 'stormy', 'rain', make('div', { className: 'm3-rain' }), gloating(), downcast(false));
  await show.wait(SCENE_MS.lost);
}

/**
 * @param {Show} show
 * @param {number} number
 * @param {boolean} isOwn another player's pieces are not known here
 */
async function findFragment(show, number, isOwn) {
  const overview = isOwn ? await loadOverview().catch(() => null) : null;
  const map = parchment(overview?.riddles.flatMap((riddle) => (riddle.solved ? riddle.number : [])) ?? [], number);
  stage(show, 'sunny', 'fragment', map, make('div', { className: 'm3-troupe cheering alone' }, heroine()));
  await show.wait(SCENE_MS.fragment);
  show.portrait.append(map);
}
