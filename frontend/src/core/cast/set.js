// An ending as a small stage: it plays over the whole screen, and its last picture stays on the card.

import { haptics } from '../stage/haptics.js';
import { pitch, playEffect } from '../stage/sound.js';
import { make } from '../ui/dom.js';
import { MOVES } from './moves.js';
import { drawing, styled } from './puppet.js';

/** @import { Show } from '../ending/show.js' */
/** @import { Note } from '../stage/synth.js' */

/** The floor is at 0, and the middle too. */
const VIEW = '-150 -215 300 235';
const PLAYS_MS = 2100;
const LANDS_MS = 750;
const FADE_MS = 200;

/**
 * Places a part of a set.
 * @param {number} x
 * @param {number} y
 * @param {string} markup
 * @param {string} [transform] such as a scale or a turn
 */
export const at = (x, y, markup, transform = '') => `<g transform="translate(${x} ${y}) ${transform}">${markup}</g>`;

/**
 * @param {keyof typeof MOVES} move
 * @param {number} delayMs
 * @param {string} markup
 * @param {number} [opacity] in the last picture
 */
export const moving = (move, delayMs, markup, opacity = 1) =>
  `<g data-move="${move}" data-delay="${delayMs}" opacity="${opacity}">${markup}</g>`;

/**
 * @param {number} count
 * @param {(index: number) => string} part
 */
export const several = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join('');

/** @param {string} colour of the beams of light behind a winner */
export const rays = (colour) =>
  moving(
    'turn',
    0,
    several(
      12,
      (ray) => `<path d="M0 0-15-128q15-9 30 0z" transform="rotate(${ray * 30})" fill="${colour}" opacity=".3"/>`,
    ),
  );

/** @param {string} colour */
export const sparkle = (colour) => `<path d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z" fill="${colour}"/>`;

/** @param {number} width of the shower, which falls from its origin */
export const rain = (width) =>
  several(9, (drop) =>
    at(
      (drop / 8 - 0.5) * width,
      (drop % 3) * 9,
      moving('fall', 350 + ((drop * 370) % 600), '<path d="M0 0v10" stroke="#a8dcff" stroke-width="3"/>', 0),
    ),
  );

/**
 * @param {string} names of notes, separated by spaces; a dot is a rest
 * @param {number} gapMs
 * @param {Omit<Note, 'hz'> & { slide?: number }} voice `slide` is the factor by which each note's pitch moves
 * @returns {Note[]}
 */
export const phrase = (names, gapMs, { slide = 1, delayMs = 0, ...voice }) =>
  names
    .split(' ')
    .flatMap((name, index) =>
      name === '.' ? [] : { ...voice, hz: pitch(name), toHz: pitch(name) * slide, delayMs: delayMs + index * gapMs },
    );

/**
 * @param {Show} show
 * @param {{ markup: string, sound: Note[], extra?: () => void }} set `extra` adds what flies outside the set
 */
export async function playSet(show, { markup, sound, extra }) {
  await styled;
  show.portrait.append(drawing(VIEW, markup));
  if (show.isLive) playEffect(...sound);
  if (show.isSkipped) return;
  const picture = drawing(VIEW, markup);
  const set = show.layer.appendChild(make('div', { className: 'set' }, picture, make('strong', {}, show.title)));
  set.dataset.mood = show.mood;
  document.body.classList.add('playing-set');
  set.animate({ opacity: [0, 1] }, FADE_MS);
  for (const part of picture.querySelectorAll('[data-move]')) {
    /** @type {import('./moves.js').Move} */
    const { ms, frames, times = 1 } = MOVES[/** @type {keyof typeof MOVES} */ (part.getAttribute('data-move'))];
    // What the last picture hides stays hidden until its move begins.
    const fill = part.getAttribute('opacity') === '0' ? 'none' : 'backwards';
    part.animate(frames, { duration: ms, delay: Number(part.getAttribute('data-delay')), iterations: times, fill });
  }
  extra?.();
  await show.wait(LANDS_MS);
  if (!show.isSkipped && show.mood === 'won') haptics.bump();
  await show.wait(PLAYS_MS - LANDS_MS);
  document.body.classList.remove('playing-set');
  set.animate({ opacity: [1, 0] }, FADE_MS).onfinish = () => set.remove();
}
