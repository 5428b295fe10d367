// The winner loops before the moon, the loser fades with its candle, and in a draw they chase each other for ever.

import { at, moving, phrase, playSet, several, sparkle } from '../../core/cast/set.js';
import { CAST } from './cast.js';

/** @import { Show } from '../../core/ending/show.js' */

const MOON = `<circle r="108" fill="#fff3c4" opacity=".1"/><circle r="96" fill="#fff3c4" opacity=".16"/><circle r="84" fill="#fff0b8"/>
  <g fill="#f0d58c"><circle cx="-50" cy="-28" r="13"/><circle cx="48" cy="-44" r="9"/><circle cx="58" cy="18" r="15"/><circle cx="-20" cy="-62" r="6"/></g>`;

const HILL = `<path d="M-140 16Q0-34 140 16 0 24-140 16z" fill="#3b2a80"/><path d="M-112 8Q0-27 112 8" fill="none" stroke="#7a62d6" stroke-width="3"/>`;

/** @param {string} colour */
const wisp = (colour) =>
  `<circle r="11" fill="${colour}" opacity=".25"/><path d="M0-13Q9-2 6 3a6.5 6.5 0 0 1-12 0Q-8-3 0-13z" fill="${colour}"/>`;

const CANDLE = `<ellipse rx="22" ry="6" fill="#b9853a"/><rect x="-10" y="-50" width="20" height="49" rx="4" fill="#fff0d4"/>
  <path d="M4-50h6v49H4z" fill="#e3c9a0"/><path d="M-6-48v12M1-48v7" stroke="#fff" stroke-width="4"/><path d="M0-50v-7" stroke="#2c1a14" stroke-width="2.5"/>
  ${at(0, -62, `${moving('dim', 0, wisp('#ffc93c'), 0)}${moving('grow', 900, '<path d="M0 0q-12-12 0-24t0-26" fill="none" stroke="#cfc6f2" stroke-width="3.5" opacity=".7"/>')}`)}`;

const STARS = several(5, (index) =>
  at(
    [-122, 118, -100, 128, 84][index],
    [-170, -150, -70, -60, -198][index],
    moving('pop', 300 + index * 130, sparkle('#fff3b0')),
    'scale(.8)',
  ),
);

/** @param {number} side */
const won = (side) => ({
  markup: `${at(0, -106, moving('rise', 0, MOON))}${STARS}${HILL}
    ${at(0, -12, moving('loop', 0, moving('float', 1100, CAST[side]('happy'))), 'scale(1.3)')}
    ${several(12, (index) => at(-165 + index * 30, 60 - (index % 3) * 30, moving('ascend', (index * 430) % 700, wisp(index % 2 ? '#ff9fc8' : '#8ff5df'), 0)))}`,
  // A whoop, and glass bells.
  sound: [
    ...phrase('E4', 0, { ms: 900, gain: 0.2, attackMs: 350, slide: 3 }),
    ...phrase('E5 G#5 B5 D#6 E6 B6', 95, { ms: 900, gain: 0.11, delayMs: 620 }),
  ],
});

/** @param {number} side */
const lost = (side) => ({
  markup: `${at(92, -168, '<path d="M6-30a31 31 0 1 0 24 42A26 26 0 0 1 6-30z" fill="#cfc6f2"/>')}${HILL}
    ${at(86, 0, moving('pop', 0, CANDLE))}
    ${at(-24, -6, moving('dim', 700, moving('sigh', 0, CAST[side]('sad')), 0.55), 'scale(1.3)')}
    ${several(6, (index) => at(-70 + index * 19, -40 - (index % 3) * 30, moving('ascend', 600 + index * 90, sparkle('#cfc6f2'), 0), 'scale(.5)'))}`,
  // A moan, and the breath that puts the candle out.
  sound: [
    ...phrase('B4 . G4', 260, { ms: 1000, gain: 0.18, attackMs: 220, slide: 0.7 }),
    ...phrase('A5', 0, { wave: 'noise', ms: 500, gain: 0.25, attackMs: 90, slide: 0.4, delayMs: 650 }),
  ],
});

const drawn = () => ({
  markup: `${STARS}${HILL}${at(
    0,
    -104,
    `<circle r="72" fill="none" stroke="#b6a5ff" stroke-width="4" stroke-dasharray="1 13"/>
    ${moving('orbit', 0, `${at(-64, 52, CAST[0]('keen'), 'scale(.85)')}${at(64, 52, CAST[1]('keen'), 'scale(.85)')}`)}`,
  )}`,
  sound: phrase('E5 G5 B5 G5 E5 G5 B5 G5 E5', 170, { ms: 500, gain: 0.12, attackMs: 40 }),
});

/** @type {(show: Show, side: number) => Promise<void>} */
export const play = (show, side) => playSet(show, { won, lost, drawn }[show.mood](side));
