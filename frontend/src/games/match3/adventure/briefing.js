import { roundedRect } from '../../../core/stage/shapes.js';
import { recall, remember } from '../../../core/store.js';
import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { paintCell, painted } from '../art/icons.js';
import { CELL, fill, stroke } from '../art/paths.js';
import { cellOf } from '../notation.js';
import { goalList } from '../panels/goal-list.js';
import { closeSheet, openSheet } from '../panels/sheet.js';
import { SCENES, tell } from './story.js';

/** @import { Goal, Level } from '../types.js' */

/**
 * Cells in the level notation. `>` is an arrow, and `!` marks a gem to be moved down.
 * @type {Record<string, string[]>}
 */
const PICTURES = {
  swap: ['c a! d # c b d', 'a b a > a a a'],
  collect: ['c a! d # c b d', 'a b a > a a a'],
  'line-blaster': ['a c b! d # #', 'b b e b > b-'],
  jelly: ['c a! d # c b d', 'a~ b~ a~ > . . .'],
  bomb: ['c! # # # #', 'a c c > co', 'c # # # #', 'c # # # #'],
  holes: ['a b c d e', 'c # v # a', 'd e a b c'],
  'colour-bomb': ['a b e! c d # #', 'e e a e e > @'],
  combos: ['a- b| # co do # @ e-'],
  ice: ['a a a # . . .', 'b 1 c > b . c'],
  'thick-ice': ['3 > 2 > 1'],
  'star-stones': ['b * c # b # c', 'a a a > d * e', '# # # # # v #'],
  'thick-jelly': ['b~~ > b~ > b'],
  chains: ['c c+ c > . c .'],
  'thick-chains': ['d++ > d+ > d'],
};

const ARROWS = { '>': 'M-16 0h30M3-12L15 0 3 12', v: 'M0-16v30M-12 3L0 15 12 3', '!': 'M0 16v26M-9 34l9 10 9-10' };

/** @param {string} lesson */
function lessonPicture(lesson) {
  const rows = PICTURES[lesson].map((row) => row.split(' '));
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  // From the bottom up, so that an arrow lies over the cell that it points into.
  const signs = rows
    .flatMap((row, y) =>
      row.map((sign, x) => ({ sign, x: (x + 0.5) * CELL - width / 2, y: (y + 0.5) * CELL - height / 2 })),
    )
    .reverse();
  return painted(
    (pen) => {
      for (const { sign, x, y } of signs) {
        const arrow = Object.entries(ARROWS).find(([mark]) => sign.endsWith(mark))?.[1];
        pen.translate(x, y);
        if (!'#>v'.includes(sign)) {
          roundedRect(pen, -31, -31, 62, 62, 8);
          fill(pen, '#43337c');
          paintCell(pen, cellOf(sign));
        }
        if (arrow) {
          stroke(pen, '#1a0a33', 11, arrow);
          stroke(pen, '#fff', 6, arrow);
        }
        pen.translate(-x, -y);
      }
    },
    width + 8,
    height + 8,
  );
}

/**
 * Before a level: its scene of the story, once, and then the lesson that it brings.
 * @param {Level} level
 * @param {Goal[]} goals
 */
export async function brief({ number, teaches }, goals) {
  const scene = SCENES[number];
  const told = recall('match3.told', /** @type {string[]} */ ([]));
  if (scene && !told.includes(scene)) {
    await tell(scene);
    remember('match3.told', [...told, scene]);
  }
  if (!teaches) return;
  const [title, text] = t(`match3.lesson.${teaches}`).split('|');
  await openSheet({
    title,
    casual: true,
    content: [make('div', { className: 'm3-lesson' }, lessonPicture(teaches)), make('p', {}, text), goalList(goals)],
    actions: [{ label: t('match3.play'), look: 'primary', run: closeSheet }],
  });
}
