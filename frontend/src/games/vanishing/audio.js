import { playEffect } from '../../core/stage/sound.js';

/** @import { Tune } from '../../core/stage/music.js' */

/**
 * A struck glass, a fifth lower for O.
 * @param {number} seat
 */
export function ring(seat) {
  const hz = seat === 0 ? 988 : 659;
  playEffect({ hz, ms: 420, gain: 0.25, attackMs: 2 }, { hz: hz * 2.76, ms: 140, gain: 0.08, attackMs: 1 });
}

export const whisper = () => playEffect({ hz: 700, toHz: 1900, ms: 320, gain: 0.06, attackMs: 90, wave: 'triangle' });

/** @type {Tune} slow bells over a drone, in a minor key */
export const tune = {
  beatMs: 600,
  voices: [
    {
      wave: 'sine',
      gain: 0.13,
      ms: 3400,
      attackMs: 200,
      notes: 'E2+B2 . . . . . C3+G3 . . . . . A2+E3 . . . . . B2+F#3 . . . . .',
    },
    {
      wave: 'sine',
      gain: 0.06,
      ms: 1800,
      notes: `B4 . E5 G5 . F#5 E5 . . G4 C5 . A4 . C5 E5 . D5 B4 . . F#4 . .
        G5 . . B5 . G5 . E5 . C5 . . E5 . A5 . G5 E5 F#5 . . D#5 . .`,
    },
  ],
};
