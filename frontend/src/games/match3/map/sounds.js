import { pitch, playEffect } from '../../../core/stage/sound.js';

/** @import { Note } from '../../../core/stage/synth.js' */

/** A call for each of an island's pieces, and for its keepsake. */
const CALLS = [
  'D5 A5',
  'F#5 E5 A5',
  'A5 F#5 A5 B5',
  'D5 E5 F#5 A5',
  'B5 A5 F#5 D6',
  'D5 F#5 A5 D6 E6 F#6',
  'A5 D6 B5 E6 D6',
];
/** The overtone that gives each island's calls their sound. */
const RINGS = [2, 5.4, 3, 2.76];

/** @type {(names: string, gapMs: number, ring: number) => Note[]} */
const bells = (names, gapMs, ring) =>
  names.split(' ').flatMap((name, nth) => [
    { hz: pitch(name), ms: 700, wave: 'triangle', gain: 0.2, delayMs: nth * gapMs },
    { hz: pitch(name) * ring, ms: 260, gain: 0.06, delayMs: nth * gapMs },
  ]);

export const sounds = {
  tap: () => playEffect({ hz: 620, toHz: 940, ms: 90, gain: 0.2 }),
  step: () => playEffect({ hz: 260, toHz: 170, ms: 60, gain: 0.16 }),
  stars: () => playEffect(...bells('A5 B5 D6', 90, 2)),
  knock: () => playEffect({ hz: 420, toHz: 160, ms: 110, gain: 0.4 }, { hz: 1800, ms: 60, wave: 'noise', gain: 0.4 }),
  wind: () => playEffect({ hz: 300, toHz: 1600, ms: 1400, wave: 'noise', gain: 0.4, attackMs: 400 }),
  /** @type {(island: number, place: number) => void} */
  call: (island, place) => playEffect(...bells(CALLS[place], 120, RINGS[island - 1])),
};
