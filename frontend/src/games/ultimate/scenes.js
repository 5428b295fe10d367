// The winner takes the castle under fireworks, the loser's tower falls, and in a draw the swords stay crossed.

import { at, moving, phrase, playSet, several, sparkle } from '../../core/cast/set.js';
import { ARMS, CAST } from './cast.js';

/** @import { Show } from '../../core/ending/show.js' */

const GROUND = '<ellipse cy="4" rx="140" ry="14" fill="#1b2058"/><ellipse cy="1" rx="132" ry="10" fill="#3a46a0"/>';
const BLOCK =
  '<rect x="-13" y="-16" width="26" height="16" rx="3" fill="#8f99c9"/><path d="M-9-13H9" stroke="#c9d0f0" stroke-width="2.5"/>';
const SWORD = `<path d="M-5 0v-84l5-12 5 12V0z" fill="#eef2ff"/><path d="M0-96l5 12V0H0z" fill="#aab3d9"/>
  <path d="M0 0v18" stroke="#7b4720" stroke-width="7"/><path d="M-15 0h30" stroke="#e9b949" stroke-width="7"/><circle cy="21" r="5" fill="#e9b949"/>`;

/**
 * @param {number} half of its width
 * @param {number} height
 */
const tower = (half, height) => `<path d="M${-half} 0v${-height}h${2 * half}V0z" fill="#8f99c9"/>
  <path d="M${half * 0.55} 0v${-height}H${half}V0z" fill="#6a73a8"/>
  ${several(Math.floor(height / 20), (row) => `<path d="M${(row % 2 ? -0.7 : -0.1) * half} ${-10 - row * 18}h${half / 2}" stroke="#b6bee6" stroke-width="5"/>`)}
  <rect x="${-half - 5}" y="${-height - 6}" width="${2 * half + 10}" height="11" rx="2" fill="#b6bee6"/>`;

/**
 * @param {string} cloth
 * @param {string} mark
 * @param {number} delayMs when it is hoisted
 */
const flag = (
  cloth,
  mark,
  delayMs,
) => `<path d="M0 0v-76" stroke="#e9b949" stroke-width="3.5"/><circle cy="-78" r="4" fill="#ffe9ad"/>
  ${at(1, -58, moving('pop', delayMs, moving('sway', delayMs, `<path d="M0-15q20-6 42 0L33 0l9 15q-22-6-42 0z" fill="${cloth}"/><g transform="translate(17 -2)" fill="none" stroke="#fff" stroke-width="3.5">${mark}</g>`)))}`;

/** @param {string} colour */
const firework = (colour) =>
  several(
    12,
    (ray) =>
      `<g transform="rotate(${ray * 30})"><path d="M0-16v-20" stroke="${colour}" stroke-width="3"/><circle cy="-44" r="2.6" fill="#fff"/></g>`,
  );

/** @param {number} side */
function won(side) {
  const { cloth, mark } = ARMS[side];
  const wing = (/** @type {number} */ delayMs) =>
    moving('grow', delayMs, `${tower(22, 78)}${at(0, -84, flag(cloth, mark, 750))}`);
  const shells = [0, 1, 2, 3, 4].map((index) => 500 + index * 240);
  return {
    markup: `${shells.map((ms, index) => at([-96, 100, -20, 118, -120][index], [-210, -230, -270, -130, -120][index], moving('burst', ms, firework(index % 2 ? '#ffe27a' : cloth), 0))).join('')}
      ${GROUND}${at(-88, 0, wing(120), 'scale(-1 1)')}${at(88, 0, wing(240))}
      ${moving('grow', 0, `${tower(66, 46)}<path d="M-15 2v-20a15 15 0 0 1 30 0V2z" fill="#ffcf5c" stroke="#4a4f85" stroke-width="4"/>`)}
      ${at(0, -51, moving('drop', 420, moving('jump', 950, CAST[side]('happy'))), 'scale(1.15)')}`,
    // Horns, and the bang of each shell.
    sound: [
      ...phrase('D4 . D4 D4 A4 . . D5', 100, { wave: 'sawtooth', ms: 260, gain: 0.1, attackMs: 20 }),
      ...phrase('D3 A3 F#4 D5', 0, { wave: 'sawtooth', ms: 1300, gain: 0.055, attackMs: 40, delayMs: 720 }),
      ...shells.flatMap((delayMs) => phrase('A4', 0, { wave: 'noise', ms: 260, gain: 0.3, slide: 0.4, delayMs })),
    ],
  };
}

/** @param {number} side */
const lost = (side) => ({
  markup: `${GROUND}${at(78, 0, `${at(0, -70, flag('#f4f1ea', '', 900))}<path d="M-36 0v-96l14 10 9-14 13 26 16-6 8 22 12 4V0z" fill="#737cae"/><path d="M-4-72l-9 18 12 12-8 20" fill="none" stroke="#3d4378" stroke-width="3"/>`)}
    ${several(4, (index) => at([112, 52, 84, -112][index], [4, 7, 9, 6][index], moving('drop', 100 + index * 150, at(0, 0, BLOCK, `rotate(${index * 9 - 12})`))))}
    ${at(-40, 2, moving('pop', 0, moving('sigh', 400, CAST[side]('sad'))), 'scale(1.25)')}`,
  // Falling stones, and a low horn.
  sound: [
    ...phrase('A2 F2 G2 D2', 150, { ms: 220, gain: 0.4, slide: 0.6, delayMs: 400 }),
    ...phrase('A3 F3 D3', 380, { wave: 'sawtooth', ms: 900, gain: 0.09, attackMs: 70 }),
  ],
});

const drawn = () => ({
  markup: `${GROUND}${[1, -1]
    .map((way, side) =>
      at(
        -72 * way,
        0,
        moving('charge', 250, `${at(44, -62, SWORD, 'rotate(26)')}${CAST[side]('keen')}`),
        `scale(${way} 1)`,
      ),
    )
    .join('')}
    ${at(0, -120, `${moving('burst', 700, firework('#ffe27a'), 0)}${moving('pop', 800, sparkle('#fff3b0'))}`, 'scale(1.5)')}`,
  // A drum roll, and steel on steel.
  sound: [
    ...phrase('D3 D3 D3 D3 D3 D3', 100, { wave: 'noise', ms: 90, gain: 0.5 }),
    ...phrase('D6 G#6 D#7', 0, { ms: 900, gain: 0.1, delayMs: 700 }),
    ...phrase('D4 A4', 0, { wave: 'triangle', ms: 900, gain: 0.16, delayMs: 1050 }),
  ],
});

/** @type {(show: Show, side: number) => Promise<void>} */
export const play = (show, side) => playSet(show, { won, lost, drawn }[show.mood](side));
