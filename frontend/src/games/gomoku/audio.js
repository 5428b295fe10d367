import { playEffect, playVaried } from '../../core/stage/sound.js';

/** @import { Tune } from '../../core/stage/music.js' */
/** @import { Note } from '../../core/stage/synth.js' */

/**
 * A stone snapped down on a thick board. Shell rings higher than slate, and no two land alike.
 * @param {number} seat
 */
export function clack(seat) {
  const tone = seat === 0 ? 1 : 1.2;
  const delayMs = 110;
  /** @type {Note[]} */
  const notes = [
    { hz: 2600 * tone, ms: 45, wave: 'noise', gain: 0.7, attackMs: 1, delayMs },
    { hz: 1150 * tone, ms: 50, gain: 0.2, attackMs: 1, delayMs },
    { hz: 240 * tone, toHz: 170, ms: 130, gain: 0.45, attackMs: 2, delayMs },
  ];
  playVaried(notes, { rate: 0.96 + Math.random() * 0.08 });
}

export const tick = () => playEffect({ hz: 1500, ms: 40, gain: 0.12 });

/** @type {Tune} a plucked zither and a flute, on five notes */
export const tune = {
  beatMs: 480,
  voices: [
    {
      wave: 'sine',
      gain: 0.14,
      ms: 3200,
      notes: 'D2+A2 . . . . . . . B2 . . . . . . . E2+B2 . . . . . . . A2 . . . . . . .',
    },
    {
      wave: 'triangle',
      gain: 0.06,
      ms: 1200,
      notes: `D4 . A4 B4 . A4 F#4 . B3 . F#4 . A4 F#4 . . E4 . B4 A4 . F#4 E4 . A3 B3 D4 E4 . . . .
              D4 F#4 A4 . D5 . B4 A4 B4 . . F#4 . . D4 . E4 F#4 . B3 . D4 E4 . A3 . E4 . D4 . . .`,
    },
    {
      wave: 'sine',
      gain: 0.045,
      ms: 2400,
      attackMs: 260,
      notes: `. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
              A5 . . . . . B5 . F#5 . . . . . . . E5 . . . F#5 . B4 . . . . . D5 . . .
              F#5 . . . A5 . . . D6 . . . B5 . . . . . . . E5 . F#5 . E5 . . . . . . .`,
    },
  ],
};
