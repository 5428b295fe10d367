// Stars that land one by one, and a number that counts up.

import { easeOut } from '../stage/easing.js';
import { haptics } from '../stage/haptics.js';
import { playVaried } from '../stage/sound.js';
import { make } from '../ui/dom.js';
import { formatNumber, t } from '../ui/texts.js';

/** @import { Note } from '../stage/synth.js' */
/** @import { Show } from './show.js' */

/** Until a star hits its socket, in the animation `star-lands`. */
const STAR_FALL_MS = 220;
const STAR_REST_MS = 180;
const COUNT_MS = 900;
const COUNT_STEPS = 27;
const MAJOR_THIRD = 1.26;

/** @type {Note[]} */
const STAR_SOUND = [
  { hz: 140, toHz: 70, ms: 120, gain: 0.3 },
  { hz: 784, ms: 600, wave: 'triangle', gain: 0.24 },
  { hz: 2352, ms: 350, gain: 0.07, delayMs: 30 },
];
/** @type {Note[]} */
const COUNT_SOUND = [{ hz: 1100, ms: 35, wave: 'triangle', gain: 0.08 }];

/** @param {number} count of empty sockets */
export function starRow(count) {
  const row = make('div', { className: 'star-row' }, ...Array.from({ length: count }, () => make('i')));
  row.setAttribute('role', 'img');
  return row;
}

/**
 * @param {HTMLElement} row
 * @param {number} earned
 * @param {Show} show
 */
export async function landStars(row, earned, show) {
  row.setAttribute('aria-label', t('end.stars', earned, row.children.length));
  for (const [index, star] of Array.from(row.children).slice(0, earned).entries()) {
    await show.wait(STAR_REST_MS);
    star.className = show.isSkipped ? 'lit' : 'lit landing';
    await show.wait(STAR_FALL_MS);
    if (show.isSkipped) continue;
    playVaried(STAR_SOUND, { rate: MAJOR_THIRD ** index });
    haptics.bump();
  }
}

/**
 * A screen reader gets the last number only.
 * @param {HTMLElement} element
 * @param {number} value a whole number
 * @param {Show} show
 * @param {(value: number) => string} [format]
 */
export async function countUp(element, value, show, format = formatNumber) {
  const running = make('span');
  running.setAttribute('aria-hidden', 'true');
  element.replaceChildren(running, make('span', { className: 'unseen' }, format(value)));
  for (let step = 0; step < COUNT_STEPS && value > 0 && !show.isSkipped; step++) {
    running.textContent = format(Math.floor(value * easeOut(step / COUNT_STEPS)));
    if (step % 2 === 0) playVaried(COUNT_SOUND, { rate: 1 + step / COUNT_STEPS / 2 });
    await show.wait(COUNT_MS / COUNT_STEPS);
  }
  element.textContent = format(value);
}
