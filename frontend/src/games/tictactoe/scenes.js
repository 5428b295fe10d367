// The winner is crowned, the loser is rained on, and a draw belongs to the cat.

import { faceAt } from '../../core/cast/puppet.js';
import { at, moving, phrase, playSet, rain, rays, several, sparkle } from '../../core/cast/set.js';
import { confetti } from '../../core/ending/confetti.js';
import { CAST } from './cast.js';

/** @import { Show } from '../../core/ending/show.js' */

const CROWN = `<path d="M-23 0-28-29l16 12L0-36l12 19 16-12L23 0z" fill="#ffd23a" stroke="#b86a0a" stroke-width="2.5"/>
  <path d="M0-32 12-14l12-9-3 16H0z" fill="#f2a81d"/><rect x="-25" y="-7" width="50" height="9" rx="4" fill="#f2a81d" stroke="#b86a0a" stroke-width="2.5"/>
  <circle cy="-15" r="4" fill="#e5383b"/><g fill="#fff6cf"><circle cx="-28" cy="-30" r="3.5"/><circle cy="-37" r="3.5"/><circle cx="28" cy="-30" r="3.5"/></g>`;

const STAND = `<path d="M-128 0v9a128 12 0 0 0 256 0V0z" fill="#7b4720"/><ellipse rx="128" ry="12" fill="#c98a4f"/>
  <ellipse cy="-.5" rx="116" ry="8.5" fill="#1f7563"/>`;

const CLOUD = `<path d="M-40 14a17 17 0 0 1 0-34 24 24 0 0 1 44-8 19 19 0 0 1 32 10 16 16 0 0 1 2 32z" fill="#8391ad"/>
  <path d="M-55 5a17 17 0 0 0 15 9h78a16 16 0 0 0 14-10Q0 13-55 5z" fill="#616e8c"/>
  <path d="M-28-24q8-13 22-7" fill="none" stroke="#b9c4d9" stroke-width="4"/>`;

const CAT = `<g class="puppet" data-face="happy">
  ${at(26, -10, moving('sway', 500, '<path d="M0 0q30-2 22-34-3-12 6-16" fill="none" stroke="#d97a25" stroke-width="10"/>'))}
  <path d="M-32 0q-8-58 32-66Q40-58 32 0z" fill="#f29b3d"/><ellipse cy="-22" rx="17" ry="22" fill="#ffe9c7"/>
  <path d="M-34-88-32-124l24 18M34-88l-2-36-24 18" fill="#f29b3d" stroke="#f29b3d" stroke-width="4"/>
  <path d="M-29-102v-14l10 8M29-102v-14l-10 8" fill="#ffb3ad"/><ellipse cy="-82" rx="38" ry="30" fill="#f29b3d"/>
  <path d="M0-110v9M-10-109l2 7M10-109l-2 7M-33-30l9 2M33-30l-9 2" stroke="#c2611a" stroke-width="3.5"/>
  <ellipse cy="-70" rx="19" ry="14" fill="#ffe9c7"/>${faceAt(-85, 0.9)}<path d="M-3.5-82h7L0-78z" fill="#e5697a"/>
  <path d="M-26-76l-20-4M-26-71l-19 4M26-76l20-4M26-71l19 4" stroke="#fff" stroke-width="1.6"/>
  <ellipse cx="-13" cy="-4" rx="11" ry="7" fill="#fff6e4"/><ellipse cx="13" cy="-4" rx="11" ry="7" fill="#fff6e4"/></g>`;

/** @param {number} side */
const won = (side) => ({
  markup: `${at(0, -88, moving('pop', 0, rays('#ffe27a')))}${STAND}
    ${at(92, 0, moving('fade', 200, moving('sigh', 300, CAST[1 - side]('sad'))), 'scale(.48)')}
    ${at(-8, 0, moving('pop', 0, moving('jump', 750, CAST[side]('happy', at(0, -100, moving('drop', 400, CROWN))))), 'scale(1.35)')}
    ${several(4, (index) => at([-108, 96, -84, 116][index], [-150, -168, -62, -104][index], moving('pop', 700 + index * 110, sparkle('#fff3b0'))))}`,
  // A toy trumpet, and the crown's clink.
  sound: [
    ...phrase('C5 C5 C5 F5 . A5', 115, { wave: 'square', ms: 170, gain: 0.07 }),
    ...phrase('F4 A4 C5 C6', 0, { wave: 'triangle', ms: 1200, gain: 0.13, delayMs: 720 }),
    { hz: 3136, ms: 400, gain: 0.1, delayMs: 720 },
  ],
});

/** @param {number} side */
const lost = (side) => ({
  markup: `${STAND}<ellipse cx="-16" cy="1" rx="62" ry="6" fill="#8fdcff" opacity=".6"/>
    ${at(96, 0, moving('fromRight', 100, moving('jump', 700, CAST[1 - side]('happy', at(0, -100, CROWN)))), 'scale(.48)')}
    ${at(-16, 0, moving('pop', 0, moving('sigh', 400, CAST[side]('sad'))), 'scale(1.2)')}
    ${at(-16, -156, rain(84))}${at(-16, -170, moving('fromLeft', 150, CLOUD))}`,
  // A slide trombone gives up.
  sound: [
    ...phrase('Bb3 A3 Ab3', 300, { wave: 'sawtooth', ms: 420, gain: 0.1, attackMs: 50, slide: 0.98 }),
    ...phrase('G3', 0, { wave: 'sawtooth', ms: 1200, gain: 0.11, attackMs: 60, slide: 0.84, delayMs: 900 }),
  ],
});

const drawn = () => ({
  markup: `${STAND}${at(-92, 0, moving('fromLeft', 0, moving('hop', 720, CAST[0]('calm'))), 'scale(.7)')}
    ${at(92, 0, moving('fromRight', 0, moving('hop', 720, CAST[1]('calm'))), 'scale(.7)')}
    ${at(0, 2, moving('drop', 400, CAT), 'scale(1.3)')}`,
  // Two knocks, and a mew.
  sound: [
    ...phrase('F4 C4', 160, { ms: 140, gain: 0.35 }),
    ...phrase('E5', 0, { wave: 'sawtooth', ms: 260, gain: 0.06, attackMs: 120, slide: 1.5, delayMs: 760 }),
    ...phrase('B5', 0, { wave: 'sawtooth', ms: 600, gain: 0.07, attackMs: 60, slide: 0.6, delayMs: 900 }),
  ],
});

/** @type {(show: Show, side: number) => Promise<void>} */
export const play = (show, side) =>
  playSet(show, {
    ...{ won, lost, drawn }[show.mood](side),
    extra: () => show.mood === 'won' && confetti(show, ['#f4623f', '#fbefd2', '#ffd23a', '#58b79f']),
  });
