// The toymaker pins a rosette on a solved puzzle, is buried by an unsolved one, and reads the plan of one that was shown.

import { at, moving, phrase, playSet, rays, several } from '../../core/cast/set.js';
import { toymaker } from './cast.js';

/** @import { Show } from '../../core/ending/show.js' */

const PAINTS = ['#ea6a48', '#f2b632', '#3fa796', '#5a8fe0'];
const BENCH = `<rect x="-138" y="-4" width="276" height="22" rx="6" fill="#8a5526"/><rect x="-138" y="-6" width="276" height="12" rx="6" fill="#d39a58"/>`;
const ROSETTE = `<path d="M-14 8-22 52l13-7 8 12L2 10zM14 8l8 44-13-7-8 12L-2 10z" fill="#2f66c4"/>
  ${several(12, (fold) => `<circle cy="-22" r="8" transform="rotate(${fold * 30})" fill="${fold % 2 ? '#5a8fe0' : '#3d78d6'}"/>`)}
  <circle r="19" fill="#ffd23a" stroke="#c98a12" stroke-width="2.5"/><path d="M-9 0l6 7L10-8" fill="none" stroke="#8a4608" stroke-width="5"/>`;
const SPRING = '<path d="M0 0q22-5 0-12t0-12 0-12 0-12 0-12" fill="none" stroke="#d5dcf2" stroke-width="3.5"/>';
const PLAN = `<rect x="-42" y="-84" width="84" height="84" rx="4" fill="#2f66c4" stroke="#cfe0ff" stroke-width="3"/>
  <path d="M-14-84V0M14-84V0M-42-56h84M-42-28h84" stroke="#cfe0ff" opacity=".5"/>
  <path d="M-28-70H0v28h28v26m-7-7 7 8 7-8" fill="none" stroke="#fff" stroke-width="4"/>`;
const BULB = `<circle r="27" fill="#ffe27a" opacity=".25"/><circle r="16" fill="#ffe27a"/><rect x="-7" y="13" width="14" height="11" rx="3" fill="#b9c0d6"/>
  <path d="M-9-4q2-6 8-7" fill="none" stroke="#fff" stroke-width="3"/>`;

/** @param {number} number */
const tile = (number) => `<rect x="-19" y="-35" width="38" height="38" rx="8" fill="#5a3016"/>
  <rect x="-19" y="-38" width="38" height="37" rx="8" fill="${PAINTS[number % PAINTS.length]}"/><path d="M-12-34h24" stroke="#fff" stroke-width="2.5" opacity=".45"/>
  <text y="-11" text-anchor="middle" font-size="22" font-weight="800" fill="#fff">${number}</text>`;

/** @param {number} index */
const balloon = (index) => `<path d="M0 22q-7 14 0 30" fill="none" stroke="#fff" stroke-width="1.4"/>
  <path d="M-4 26 0 21C-28 10-22-24 0-24S28 10 0 21l4 5z" fill="${PAINTS[index % PAINTS.length]}"/>
  <path d="M-12-6q1-9 8-12" fill="none" stroke="#fff" stroke-width="3" opacity=".6"/>`;

const won = () => ({
  markup: `${at(0, -96, moving('pop', 0, rays('#ffe9ad')))}${BENCH}
    ${several(8, (index) => at(-175 + index * 50, 110 - (index % 3) * 45, moving('ascend', (index * 310) % 600, balloon(index), 0)))}
    ${at(-104, -128, moving('rise', 300, balloon(0)))}${at(-122, -84, moving('rise', 450, balloon(2)))}
    ${several(5, (index) => at(-84 + index * 42, -5, moving(index < 3 ? 'fromLeft' : 'fromRight', [200, 100, 0, 100, 200][index], tile(index + 1))))}
    ${at(-6, -43, moving('drop', 400, moving('jump', 950, toymaker('happy'))), 'scale(1.2)')}
    ${at(102, -128, moving('pop', 750, moving('sway', 900, ROSETTE)))}`,
  // A key is wound, and a music box runs.
  sound: [
    ...phrase('C7 C7 C7 C7', 80, { wave: 'noise', ms: 40, gain: 0.3 }),
    ...phrase('G5 B5 D6 G6 D6 G6 B6', 110, { ms: 800, gain: 0.13, delayMs: 400 }),
    ...phrase('G3 D4 B4', 0, { wave: 'triangle', ms: 1100, gain: 0.12, delayMs: 750 }),
  ],
});

const lost = () => ({
  markup: `${BENCH}${at(104, -5, moving('grow', 800, moving('sway', 900, `${SPRING}${at(0, -60, tile(1))}`)))}
    ${at(-14, -5, moving('sigh', 500, toymaker('sad', at(2, -108, moving('drop', 550, at(0, 0, tile(7), 'rotate(12) scale(.75)'))))), 'scale(1.25)')}
    ${several(3, (index) => at([-104, 50, -72][index], -4, moving('drop', index * 160, at(0, 0, tile([4, 2, 5][index]), `rotate(${[-14, 10, 22][index]})`))))}`,
  // Tiles clatter, and a spring gets loose.
  sound: [
    ...phrase('E5 C5 A4 . F4', 150, { ms: 90, gain: 0.35, slide: 0.7, delayMs: 300 }),
    ...phrase('G3 F#3 F3 E3', 110, { wave: 'triangle', ms: 260, gain: 0.22, slide: 1.6, delayMs: 950 }),
  ],
});

const drawn = () => ({
  markup: `${BENCH}${at(76, -6, moving('grow', 200, PLAN), 'rotate(4)')}
    ${at(-44, -5, moving('fromLeft', 0, moving('hop', 800, toymaker('keen'))), 'scale(1.2)')}${at(-44, -186, moving('pop', 800, BULB))}`,
  sound: [
    ...phrase('G4 A4 G4', 200, { ms: 400, gain: 0.16 }),
    ...phrase('D6 G6', 70, { ms: 900, gain: 0.12, delayMs: 800 }),
  ],
});

/** @param {Show} show */
export const play = (show) => playSet(show, { won, lost, drawn }[show.mood]());
