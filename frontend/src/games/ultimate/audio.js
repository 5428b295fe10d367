import { pitch, playEffect } from '../../core/stage/sound.js';

/** @import { Tune } from '../../core/stage/music.js' */

/**
 * Glass on lacquer, higher for X.
 * @param {number} seat
 */
export function tink(seat) {
  const hz = pitch(seat === 0 ? 'E5' : 'B4');
  playEffect(
    { hz, ms: 260, gain: 0.3 },
    { hz: hz * 2.76, ms: 110, gain: 0.1 },
    { hz: 3400, ms: 25, wave: 'noise', gain: 0.2 },
  );
}

/**
 * A small board closes: a rising run for a win, and two flat notes for a draw.
 * @param {number | null} winner
 */
export function closing(winner) {
  const notes = winner === null ? 'D4 D4' : ['E5 G5 B5 E6', 'B4 D5 G5 B5'][winner];
  for (const [index, name] of notes.split(' ').entries()) {
    playEffect({ hz: pitch(name), ms: 480, wave: 'triangle', gain: 0.18, delayMs: 170 + index * 75 });
  }
}

/** @type {Tune} a nocturne: a celesta over slow chords */
export const tune = {
  beatMs: 430,
  voices: [
    {
      wave: 'sine',
      gain: 0.15,
      ms: 3000,
      attackMs: 60,
      notes: 'E2 . . . . . . . C2 . . . . . . . G2 . . . . . . . D2 . . . . . . .',
    },
    {
      wave: 'triangle',
      gain: 0.035,
      ms: 900,
      attackMs: 20,
      notes: 'E3 B3 F#4 G4 . B3 G4 . C3 G3 D4 E4 . G3 E4 . G3 D4 A4 B4 . D4 B4 . D3 A3 E4 F#4 . A3 F#4 .',
    },
    {
      wave: 'sine',
      gain: 0.065,
      ms: 1700,
      notes: `B5 . . . G5 . F#5 . E5 . . . . . G5 . D5 . . . B4 . D5 . A5 . . . . . . .
              . . E5 . G5 . B5 . C6 . . B5 . . G5 . B5 . . A5 . . G5 . F#5 . . . D5 . . .`,
    },
  ],
};
