import { pitch } from '../../../core/stage/sound.js';

/** @import { Note } from '../../../core/stage/synth.js' */

/**
 * @param {string} names of notes, parted by spaces; the last is held
 * @param {number} gapMs
 * @param {Note['wave']} wave
 * @param {number} gain
 * @returns {Note[]}
 */
const phrase = (names, gapMs, wave, gain) =>
  names.split(' ').map((name, index, all) => ({
    hz: pitch(name),
    ms: index === all.length - 1 ? 900 : gapMs * 2,
    wave,
    gain,
    delayMs: index * gapMs,
  }));

/** @satisfies {Record<string, () => Note[]>} */
export const ENDING_SOUNDS = {
  fanfare: () => [...phrase('A4 D5 F#5 A5 F#5 A5 D6', 120, 'triangle', 0.17), ...phrase('D3 A3 D4', 360, 'sine', 0.2)],
  fragment: () => [
    { hz: 2400, toHz: 900, ms: 220, wave: 'noise', gain: 0.18 },
    ...phrase('D5 A5 B5 F#6', 130, 'triangle', 0.16),
  ],
  rain: () => [
    ...phrase('A4 G4 F4 D4', 280, 'triangle', 0.15),
    { hz: 260, toHz: 60, ms: 1400, wave: 'noise', gain: 0.35, attackMs: 120 },
  ],
};
