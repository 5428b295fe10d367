// The sounds that mean the same in every game.

import { pitch, playEffect } from './sound.js';

/** @import { Note } from './synth.js' */

/**
 * Soft bells, one after another.
 * @param {string} notes separated by spaces
 * @param {number} gapMs
 */
export function chime(notes, gapMs) {
  /** @type {Note[]} */
  const bells = notes.split(' ').flatMap((name, index) => [
    { hz: pitch(name), ms: 650, wave: 'triangle', gain: 0.22, delayMs: index * gapMs },
    { hz: pitch(name) * 2, ms: 300, gain: 0.06, delayMs: index * gapMs },
  ]);
  playEffect(...bells);
}

export const cues = {
  attention: () => chime('G5 C6 E6', 110),
  won: () => chime('C5 E5 G5 C6 E6', 90),
  lost: () => chime('G4 Eb4 C4', 190),
  drawn: () => chime('E5 D5 E5', 150),
  refused: () =>
    playEffect(
      { hz: 170, toHz: 130, ms: 110, wave: 'triangle', gain: 0.4 },
      { hz: 140, toHz: 100, ms: 150, wave: 'triangle', gain: 0.4, delayMs: 90 },
    ),
};
