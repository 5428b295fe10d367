import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { character } from '../art/cast.js';
import { closeSheet, openSheet } from '../panels/sheet.js';

/** @import { Role } from '../art/cast.js' */

/** @type {Record<number, string | undefined>} the scene that comes before a level */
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
  epilogue: { chapter: 1, speakers: ['lord', 'explorer', 'elder'] },
};

/**
 * Shows a scene as a comic strip. Any tap ends it.
 * @param {string} scene
 */
export function tell(scene) {
  const { chapter, speakers } = STAGING[scene];
  const [title, ...lines] = t(`match3.story.${scene}`).split('|');
  const panels = speakers.map((role, index) =>
    make('li', {}, character(role), make('p', {}, make('strong', {}, t(`match3.cast.${role}`)), lines[index])),
  );
  const strip = make('ul', { className: 'm3-strip' }, ...panels);
  strip.dataset.chapter = String(chapter);
  return openSheet({
    title,
    className: 'm3-story',
    casual: true,
    content: [strip],
    actions: [{ label: t('match3.continue'), look: 'primary', run: closeSheet }],
  });
}
