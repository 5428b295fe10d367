import { chime } from '../../core/stage/cues.js';
import { playEffect, playVaried } from '../../core/stage/sound.js';

/** @import { Tune } from '../../core/stage/music.js' */
/** @import { Note } from '../../core/stage/synth.js' */

const CLACK_HZ = 700;
/** @type {Note[]} */
const CLACK = [
  { hz: 900, toHz: 1700, ms: 50, wave: 'noise', gain: 0.09, attackMs: 15 },
  { hz: CLACK_HZ, toHz: CLACK_HZ * 0.72, ms: 65, gain: 0.34, attackMs: 1, delayMs: 25 },
  { hz: 3400, ms: 24, wave: 'noise', gain: 0.3, attackMs: 1, delayMs: 25 },
];

/** @type {Note[]} */
const RATTLE = [620, 880, 510, 740, 930, 470, 800, 560, 690].flatMap((hz, tile) => {
  const delayMs = tile * 34 + Math.random() * 18;
  return [
    { hz, toHz: hz * 0.7, ms: 45, gain: 0.14, delayMs },
    { hz: 3000, ms: 20, wave: 'noise', delayMs, gain: 0.12 },
  ];
});

/**
 * Tiles brush over felt and click against their neighbour. More tiles sound heavier, and a tidier board higher.
 * @param {number} tiles
 * @param {number} shareHome of all tiles, those that are where they belong
 */
export function clack(tiles, shareHome) {
  playVaried(CLACK, { rate: (520 + 380 * shareHome + Math.random() * 40) / tiles ** 0.25 / CLACK_HZ });
}

/** Tiles tumble into the tray. */
export const rattle = () => playVaried(RATTLE, { rate: 0.9 + Math.random() * 0.2 });

/** A key pushes where there is no tile. */
export const thud = () => playEffect({ hz: 150, toHz: 95, ms: 90, gain: 0.35 });

/** Counts down the last seconds of looking. */
export const tick = () => playEffect({ hz: 1175, ms: 90, wave: 'triangle', gain: 0.16 });

export const sparkle = () => chime('A5 E6', 70);

export const fanfare = () => chime('G4 B4 D5 G5 B5 D6', 65);

/** @type {Tune} a kalimba in a toy workshop */
export const tune = {
  beatMs: 340,
  voices: [
    {
      wave: 'sine',
      gain: 0.15,
      ms: 1700,
      notes: 'G2 . . D3 . . G2 . E2 . . B2 . . E3 . C3 . . G2 . . C3 . D3 . . A2 . . D3 .',
    },
    {
      wave: 'triangle',
      gain: 0.03,
      ms: 900,
      attackMs: 30,
      notes: '. . B3+D4 . . B3+G4 . . . . G3+B3 . . B3+E4 . . . . G3+E4 . . C4+E4 . . . . A3+D4 . . A3+F#4 . .',
    },
    {
      wave: 'sine',
      gain: 0.075,
      ms: 800,
      notes: `D5 . B4 . G4 A4 B4 . . . G4 . E4 . . . E5 . D5 . C5 B4 G4 . A4 . . . . . . .
              B4 D5 G5 . . D5 . . E5 . B4 . . G4 B4 . C5 . E5 . G5 . E5 . D5 . . A4 . B4 A4 .`,
    },
  ],
};
