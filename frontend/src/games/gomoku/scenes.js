// The sun rises on five stones, the loser shelters under a leaf, and a draw ends in a bow over tea.

import { at, moving, phrase, playSet, rain, several } from '../../core/cast/set.js';
import { confetti } from '../../core/ending/confetti.js';
import { CAST, STONES } from './cast.js';

/** @import { Show } from '../../core/ending/show.js' */

const BOARD = `<path d="M-140 8h280v10h-280z" fill="#a86f2c"/><path d="M-116-14h232l24 22h-280z" fill="#ecc178"/>
  <path d="M-126-4h252M-70-14l-16 22M-24-14l-5 22M24-14l5 22M70-14l16 22" stroke="#a86f2c" stroke-width="1.2"/>`;
const HILLS = '<path d="M-116-14q22-84 52-52 18 20 40 52zM10-14q44-96 72-58 18 24 34 58z" fill="#3f9484"/>';
const BLOSSOM = `${several(5, (petal) => `<ellipse cy="-6.5" rx="4.6" ry="6" transform="rotate(${petal * 72})" fill="#ffc2d4"/>`)}<circle r="3" fill="#e8506e"/>`;
const LEAF = `<path d="M60-62Q70-110 30-138" fill="none" stroke="#3d7d3a" stroke-width="4"/>
  <path d="M-58-108Q-30-164 40-146q36 10 44 40-22-12-38-2-22-14-46-2-28-12-58 2z" fill="#5fae52"/>
  <path d="M24-146Q-6-138-22-114M24-146q-2 18 0 32M24-146q24 10 36 32" fill="none" stroke="#9bd883" stroke-width="2.5"/>`;
const TEA = `<path d="M-16-18q-14-2-16-16M15-28q16 0 2 18" fill="none" stroke="#a8402c" stroke-width="5"/>
  <path d="M-14 0q-16-32 14-34Q30-32 14 0z" fill="#d1583c"/><path d="M-11-32q11-9 22 0z" fill="#8f3222"/><circle cy="-38" r="3.5" fill="#8f3222"/>
  <path d="M-11-23q-3 6-1 12" fill="none" stroke="#ffb199" stroke-width="3"/>
  ${at(0, -46, moving('grow', 500, '<path d="M-6 0q-9-12 0-24t0-26M8-4q-8-10 0-20" fill="none" stroke="#fff" stroke-width="3.5" opacity=".7"/>'))}`;

/** @param {number} side */
function stone(side) {
  const [shade, body, light] = STONES[side];
  return `<ellipse cy="-10" rx="19" ry="14" fill="${shade}"/><ellipse cx="-1" cy="-12" rx="17" ry="11" fill="${body}"/><ellipse cx="-6" cy="-17" rx="7" ry="3" fill="${light}"/>`;
}

/** @type {(names: string, gapMs: number, delayMs?: number) => ReturnType<typeof phrase>} a plucked string */
const koto = (names, gapMs, delayMs = 0) => [
  ...phrase(names, gapMs, { wave: 'triangle', ms: 900, gain: 0.18, delayMs }),
  ...phrase(names, gapMs, { wave: 'sawtooth', ms: 120, gain: 0.05, delayMs }),
];

/** @param {number} side */
const won = (side) => ({
  markup: `${at(0, -112, moving('rise', 0, '<circle r="100" fill="#ffb36b" opacity=".25"/><circle r="86" fill="#f0603f"/>'))}${HILLS}${BOARD}
    ${at(0, -12, moving('pop', 100, moving('jump', 800, CAST[side]('happy'))), 'scale(1.3)')}
    ${several(5, (index) => at(-96 + index * 48, 8, moving('drop', index * 110, stone(side))))}
    <path d="M-146-196q40 2 70 26M-118-190q6 18 0 36" fill="none" stroke="#6b3b22" stroke-width="4.5"/>
    ${several(4, (index) => at([-132, -104, -78, -118][index], [-198, -186, -168, -154][index], moving('pop', 600 + index * 120, BLOSSOM)))}`,
  // A note for each stone, and a gong.
  sound: [
    ...koto('D4 E4 A4 B4 D5', 110, 310),
    ...phrase('D2 A2 F3 D5', 0, { ms: 1800, gain: 0.14, attackMs: 12, delayMs: 900 }),
  ],
});

/** @param {number} side */
const lost = (side) => ({
  markup: `${HILLS}${BOARD}${at(0, -210, rain(270))}${at(10, -130, rain(290))}
    ${at(-10, -8, moving('pop', 0, moving('sigh', 400, `${CAST[side]('sad')}${moving('sway', 300, LEAF)}`)), 'scale(1.2)')}
    ${several(5, (index) => at(-64 + index * 32, 9, moving('fade', 200 + index * 110, stone(1 - side)), 'scale(.7)'))}`,
  sound: [...koto('Bb4 A4 . Eb4 D4', 260), ...phrase('A7', 0, { wave: 'noise', ms: 1900, gain: 0.07, attackMs: 500 })],
});

const drawn = () => ({
  markup: `${at(0, -150, moving('rise', 0, '<circle r="44" fill="#ffe9b8"/>'))}${HILLS}${BOARD}${at(0, 2, moving('pop', 200, TEA))}
    ${[1, -1].map((way, side) => at(-84 * way, -4, moving('fromLeft', 0, moving('bow', 750, CAST[side]('happy'))), `scale(${0.85 * way} .85)`)).join('')}`,
  sound: koto('A4 D5 . . D5 A4', 200),
});

/** @type {(show: Show, side: number) => Promise<void>} */
export const play = (show, side) =>
  playSet(show, {
    ...{ won, lost, drawn }[show.mood](side),
    extra: () => show.mood === 'won' && confetti(show, ['#ffc2d4', '#ff9db8', '#fff0f4']),
  });
