// The end of a level: the flock routs the pigs, or the pigs have the last laugh.

import { chime } from '../../../core/stage/cues.js';
import { loadSheet, make } from '../../../core/ui/dom.js';
import { BIRDS } from '../art/birds.js';
import { paintBlockBody } from '../art/blocks.js';
import { posed } from '../art/brush.js';
import { birdFigure, pigFigure } from '../art/figures.js';
import { SCENERIES } from '../art/sceneries.js';
import { sounds } from '../play/audio.js';
import { painting } from '../widgets.js';

/** @import { Show } from '../../../core/ending/show.js' */
/** @import { BirdKind, Level, Pig } from '../level.js' */
/** @import { World } from '../play/world.js' */

/** The moments of the style sheet's animations, in ms. */
const [STRIKE_MS, WIN_MS, LAUGH_MS, LOSS_MS] = [480, 1500, 450, 1350];
const FEATHERS = 22;
/** In CSS pixels: the largest that the style sheet shows a figure in the scene, and on the card. */
const [LARGE, SMALL] = [360, 170];
/** Beams that stick out behind the hill, each as x, y and angle in a picture of 400 by 120. */
const WRECK = [
  [52, 92, -38],
  [96, 72, 64],
  [135, 84, 14],
  [262, 82, -20],
  [310, 70, -68],
  [352, 94, 32],
];
const PALISADE = Array.from({ length: 13 }, (_, index) => [
  32 + index * 28,
  62 + (index - 6) ** 2 * 0.8 + (index % 2) * 9,
  90,
]);

/** @type {Promise<unknown> | null} */
let styled = null;

/**
 * The first three, with the first again if there are fewer.
 * @template T
 * @param {T[]} list
 */
const trioOf = (list) => [0, 1, 2].map((index) => list[index] ?? list[0]);

/**
 * @param {HTMLElement} figure
 * @param {string} role
 * @param {number} place 0 in the middle, then left and right
 */
function cast(figure, role, place) {
  const actor = make('div', { className: `sg-actor sg-${role}` }, figure);
  actor.style.cssText = `--side: ${[0, -1, 1][place]}; --size: ${place ? 0.74 : 1}; --turn: ${place}`;
  return actor;
}

/**
 * @param {Show} show
 * @param {World} world
 */
export async function celebrate(show, world) {
  styled ??= loadSheet(new URL('celebration.css', import.meta.url));
  await styled;
  if (show.signal.aborted) return;
  const { level } = world;
  const birds = trioOf([...new Set(level.birds)]);
  const survivors = world.pigs.flatMap(({ id }) => world.pigOf(id) ?? []);
  const pigs = trioOf([...(survivors.length > 0 ? survivors : level.pigs)].sort((one, other) => other.r - one.r));
  // A tie with a ghost goes by the level.
  const isWon = show.mood === 'drawn' ? Boolean(world.stars) : show.mood === 'won';
  show.layer.append(make('div', { className: isWon ? 'sg-rays' : 'sg-dusk' }));
  show.portrait.append(isWon ? winners(birds, pigs[0]) : gloaters(birds[0], pigs));

  const scene = make('div', { className: 'sg-scene' }, hillOf(level, isWon));
  scene.dataset.title = show.title;
  if (!show.isSkipped) show.layer.append(scene);
  await (isWon ? rout(show, scene, birds, pigs) : jeer(show, scene, birds[0], pigs));
  scene.remove();
}

/**
 * What the actors stand on: the level's own ground, with its fort in ruins or still up.
 * @param {Level} level
 * @param {boolean} isWon
 */
function hillOf({ background, blocks }, isWon) {
  const materials = [...new Set(blocks.map(({ type }) => type))].filter(
    (type) => !['rock', 'explosive'].includes(type),
  );
  const fort = painting(600, 180, (pen) => {
    pen.scale(1.5, 1.5);
    for (const [index, [x, y, angle]] of (isWon ? WRECK : PALISADE).entries()) {
      const beam = { type: materials[index % materials.length] ?? 'wood', x, y, w: 100, h: isWon ? 18 : 27 };
      posed(pen, { x, y, angle }, () => paintBlockBody(pen, beam, background, isWon ? 3 : 0));
    }
  });
  const hill = make('div', { className: 'sg-hill' }, fort);
  const [lit, turf, shade] = SCENERIES[background].knoll;
  hill.style.cssText = `--lit: ${lit}; --turf: ${turf}; --shade: ${shade}`;
  return hill;
}

/**
 * @param {BirdKind[]} birds
 * @param {Pig} pig
 */
const winners = (birds, pig) =>
  make(
    'div',
    { className: 'sg-portrait' },
    cast(pigFigure(pig, 'hurt', SMALL), 'loser', 2),
    ...[1, 0].map((place) => cast(birdFigure(birds[place], 'happy', SMALL), 'winner', place)),
  );

/**
 * @param {BirdKind} bird
 * @param {Pig[]} pigs
 */
const gloaters = (bird, pigs) =>
  make(
    'div',
    { className: 'sg-portrait sg-lost' },
    cast(birdFigure(bird, 'sad', SMALL), 'loser', 1),
    ...[2, 0].map((place) => cast(pigFigure(pigs[place], 'smug', SMALL), 'gloater', place)),
  );

/**
 * The birds burst through a huddle of pigs, and dance in their place.
 * @param {Show} show
 * @param {HTMLElement} scene
 * @param {BirdKind[]} birds
 * @param {Pig[]} pigs
 */
async function rout(show, scene, birds, pigs) {
  if (!show.isSkipped) {
    scene.append(
      ...[2, 1, 0].map((place) => cast(pigFigure(pigs[place], 'scared', LARGE), 'routed', place)),
      ...Array.from({ length: FEATHERS }, (_, index) => feather(birds[index % 3], index)),
      ...[2, 1, 0].map((place) => cast(birdFigure(birds[place], 'happy', LARGE), 'victor', place)),
    );
    sounds.launch(birds[0]);
  }
  await show.wait(STRIKE_MS);
  if (show.isLive) {
    sounds.pop();
    chime('G4 B4 D5 G5 D5 G5 B5', 85);
  }
  await show.wait(WIN_MS);
}

/**
 * @param {BirdKind} bird
 * @param {number} index
 */
function feather(bird, index) {
  const { coat, belly } = BIRDS[bird];
  const piece = make('i', { className: 'sg-feather' });
  const reach = 34 + ((index * 17) % 30);
  piece.style.cssText = `--heading: ${(index * 360) / FEATHERS}deg; --reach: ${reach}vmin; background: ${index % 2 ? coat : belly}`;
  return piece;
}

/**
 * The last bird drops in a heap, and the pigs come up to laugh at it.
 * @param {Show} show
 * @param {HTMLElement} scene
 * @param {BirdKind} bird
 * @param {Pig[]} pigs
 */
async function jeer(show, scene, bird, pigs) {
  if (!show.isSkipped)
    scene.append(
      ...[2, 1, 0].map((place) => cast(pigFigure(pigs[place], 'smug', LARGE), 'jeerer', place)),
      cast(birdFigure(bird, 'sad', LARGE), 'fallen', 0),
    );
  await show.wait(LAUGH_MS);
  if (show.isLive) {
    sounds.snigger();
    chime('D4 C#4 C4 B3', 230);
  }
  await show.wait(LOSS_MS);
}
