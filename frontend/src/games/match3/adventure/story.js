import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { character } from '../art/cast.js';
import { closeSheet, openSheet } from '../panels/sheet.js';

/** @import { Role } from '../art/cast.js' */

/** @type {Record<number, string | undefined>} the scene of a level */
export const SCENES = {
  1: 'landfall',
  6: 'firefly',
  11: 'peaks',
  16: 'badger',
  21: 'ruins',
  26: 'tortoise',
  31: 'storm',
  36: 'owl',
  40: 'showdown',
};

/** @type {Record<string, { chapter: number, speakers: Role[] }>} */
const STAGING = {
  landfall: { chapter: 1, speakers: ['elder', 'explorer', 'fisher'] },
  firefly: { chapter: 1, speakers: ['fisher', 'firefly', 'explorer'] },
  peaks: { chapter: 2, speakers: ['explorer', 'lord', 'elder'] },
  badger: { chapter: 2, speakers: ['badger', 'explorer', 'badger'] },
  ruins: { chapter: 3, speakers: ['elder', 'lord', 'explorer'] },
  tortoise: { chapter: 3, speakers: ['tortoise', 'fisher', 'tortoise'] },
  storm: { chapter: 4, speakers: ['explorer', 'lord', 'fisher'] },
  owl: { chapter: 4, speakers: ['owl', 'explorer', 'owl'] },
  showdown: { chapter: 4, speakers: ['lord', 'elder', 'explorer'] },
  'boss-1': { chapter: 1, speakers: ['lord', 'elder', 'explorer'] },
  'boss-2': { chapter: 2, speakers: ['lord', 'badger', 'explorer'] },
  'boss-3': { chapter: 3, speakers: ['lord', 'tortoise', 'explorer'] },
  'boss-4': { chapter: 4, speakers: ['lord', 'owl', 'explorer'] },
  epilogue: { chapter: 1, speakers: ['lord', 'explorer', 'elder'] },
};

/** @param {string} scene */
export function linesOf(scene) {
  const [, ...lines] = t(`match3.story.${scene}`).split('|');
  return STAGING[scene].speakers.map((role, index) => ({ role, text: lines[index] }));
}

/**
 * Shows a scene as a comic strip. Any tap ends it.
 * @param {string} scene
 */
export function tell(scene) {
  const [title] = t(`match3.story.${scene}`).split('|');
  const panels = linesOf(scene).map(({ role, text }) =>
    make('li', {}, character(role), make('p', {}, make('strong', {}, t(`match3.cast.${role}`)), text)),
  );
  const strip = make('ul', { className: 'm3-strip' }, ...panels);
  strip.dataset.chapter = String(STAGING[scene].chapter);
  return openSheet({
    title,
    className: 'm3-story',
    casual: true,
    content: [strip],
    actions: [{ label: t('match3.continue'), look: 'primary', run: closeSheet }],
  });
}
