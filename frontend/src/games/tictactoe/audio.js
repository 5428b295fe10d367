import { playEffect } from '../../core/stage/sound.js';

/** @import { Tune } from '../../core/stage/music.js' */

/**
 * A wooden piece set down: X with two knocks, O with one round one.
 * @param {number} seat
 */
export function knock(seat) {
  for (const delayMs of seat === 0 ? [0, 85] : [0]) {
    const hz = seat === 0 ? 430 + delayMs : 330;
    playEffect(
      { hz, toHz: hz * (seat === 0 ? 0.7 : 1.5), ms: seat === 0 ? 90 : 200, gain: 0.5, delayMs },
      { hz: 2200, ms: 35, wave: 'noise', gain: 0.25, delayMs },
    );
  }
}

/** @type {Tune} a slow waltz on a music box */
export const tune = {
  beatMs: 520,
  voices: [
    { wave: 'sine', gain: 0.16, ms: 1500, notes: 'F2 . . D2 . . Bb2 . . C3 . . F2 . . A2 . . G2 . . C3 . .' },
    {
      wave: 'triangle',
      gain: 0.035,
      ms: 600,
      attackMs: 25,
      notes: `. A3+C4 A3+C4 . A3+D4 A3+F4 . Bb3+D4 Bb3+F4 . G3+C4 G3+E4
              . A3+C4 A3+F4 . A3+C4 C4+E4 . Bb3+D4 Bb3+G4 . G3+C4 Bb3+E4`,
    },
    {
      wave: 'sine',
      gain: 0.08,
      ms: 1300,
      notes: `A4 . C5 F5 . E5 D5 . F5 E5 . . A4 C5 F5 E5 . C5 D5 . Bb4 G4 . .
              . . C5 A5 . F5 . G5 F5 E5 . G5 F5 . . . E5 C5 Bb4 . D5 C5 . .`,
    },
  ],
};
