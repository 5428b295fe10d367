import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { character } from '../art/cast.js';
import { threeStars } from '../art/icons.js';
import { sign } from './art/signs.js';
import { placed } from './route.js';
import { listed, nameOf, titleOf } from './words.js';

/** @import { Stop } from './stops.js' */

/** @param {Stop} stop */
function faceOf({ kind, number, stars }) {
  if (kind === 'level') return make('b', {}, String(number));
  return kind === 'boss' ? character('lord') : sign(stars ? 'fragment' : 'riddle');
}

/** @param {Stop} stop */
function standingOf({ kind, unlocked, stars }) {
  if (!unlocked) return t('match3.isle.locked');
  if (kind !== 'riddle') return t('match3.stars', stars);
  return stars ? t('match3.isle.solved') : t('match3.isle.unsolved');
}

/**
 * A locked one answers a tap too, but the Tab key passes it by.
 * @param {Stop} stop
 */
export function stopButton(stop) {
  const { kind, number, unlocked, stars } = stop;
  const state = stars ? 'won' : unlocked ? 'open' : 'locked';
  const button = make('button', { type: 'button', className: `isle-stop isle-${kind} ${state}` }, faceOf(stop));
  button.dataset.stop = `${kind}-${number}`;
  button.setAttribute('aria-label', listed(titleOf(stop), nameOf(stop), standingOf(stop)));
  if (!unlocked) button.tabIndex = -1;
  if (stars && kind !== 'riddle') button.append(threeStars(stars));
  return placed(button, stop.point);
}
