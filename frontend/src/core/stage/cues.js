// The sounds that mean the same in every game.

import { pitch, playEffect } from './sound.js';

/**
 * Soft bells, one after another.
 * @param {string} notes separated by spaces
 * @param {number} gapMs
 */
export function chime(notes, gapMs) {
  for (const [index, name] of notes.split(' ').entries()) {
    const delayMs = index * gapMs;
    playEffect(
      { hz: pitch(name), ms: 650, wave: 'triangle', gain: 0.22, delayMs },
      { hz: pitch(name) * 2, ms: 300, gain: 0.06, delayMs },
    );
  }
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
