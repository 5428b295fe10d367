import { cues } from '../stage/cues.js';
import { haptics } from '../stage/haptics.js';
import { find, make } from '../ui/dom.js';
import { Show } from './show.js';
import { countUp, landStars, starRow } from './tally.js';

/** @import { Ending } from '../contract.js' */
/** @import { Mood } from './show.js' */

/** The card comes after this, even if the celebration's code never does. */
const LONGEST_MS = 6000;
/** A skipped scene gets this long to fetch its last picture, which would else move the card's buttons when it came. */
const LAST_PICTURE_MS = 400;
/** A player who was still tapping when the game ended did not mean to skip. */
const DEAF_MS = 350;

/**
 * Sets the stage for one ending. From now on, a tap or a key skips what is left of it.
 * @param {Mood} mood
 * @param {string} title
 * @param {boolean} isLive
 */
export function openShow(mood, title, isLive) {
  const layer = find('#celebration').appendChild(make('div', { className: 'show-layer' }));
  const portrait = find('#ending-portrait').appendChild(make('div', { className: 'show-portrait' }));
  const show = new Show(mood, title, isLive, layer, portrait);
  const hearsFrom = performance.now() + DEAF_MS;
  /** @param {Event} event */
  const skip = (event) => event.timeStamp >= hearsFrom && show.skip();
  for (const type of ['click', 'keyup']) window.addEventListener(type, skip, { capture: true, signal: show.signal });
  return show;
}

/**
 * The game's own scene, or else a chime. It resolves when the card may come.
 * @param {Ending} ending
 * @param {Show} show
 */
export async function playScene({ celebrate }, show) {
  if (show.isLive) haptics[show.mood === 'drawn' ? 'bump' : show.mood]();
  const chime = () => show.isLive && cues[show.mood]();
  if (!celebrate) return void chime();
  // Its code may fail to load, and the result must be told all the same.
  const scene = celebrate(show).catch((problem) => {
    console.warn(problem);
    chime();
  });
  const patience = show.wait(LONGEST_MS).then(() => new Promise((resolve) => setTimeout(resolve, LAST_PICTURE_MS)));
  await Promise.race([scene, patience]);
}

/**
 * Lands the card's stars while its score counts up.
 * @param {Ending} ending
 * @param {Show} show
 */
export async function playTally({ stars, score }, show) {
  const row = starRow(stars?.of ?? 0);
  const total = make('strong', { className: 'ending-score' });
  find('#ending-tally').replaceChildren(...(stars ? [row] : []), ...(score ? [total] : []));
  await Promise.all([
    stars && landStars(row, stars.earned, show),
    score && countUp(total, score.value, show, score.format),
  ]);
}
