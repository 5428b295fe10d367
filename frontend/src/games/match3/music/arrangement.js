// Turns a melody and its chords into a score with all its layers.

import { pitch } from '../../../core/stage/sound.js';

/** @import { Score, Voice } from '../../../core/stage/music.js' */

/** @typedef {Omit<Voice, 'notes'>} Instrument */

/** @type {Record<string, string>} */
const CHORDS = {
  A: 'A C# E',
  Am: 'A C E',
  Bm: 'B D F#',
  C: 'C E G',
  D: 'D F# A',
  Em: 'E G B',
  'F#m': 'F# A C#',
  G: 'G B D',
};

/** @type {(gain: number, ms: number, attackMs: number, ...overtones: [number, number, number][]) => Instrument} */
const sine = (gain, ms, attackMs, ...overtones) => ({ gain, ms, attackMs, overtones });

export const INSTRUMENTS = {
  // A phone's speaker has no bass, and the ear finds the note from its overtones.
  bass: sine(0.11, 900, 8, [2, 0.6, 0.8], [3, 0.35, 0.6], [4, 0.2, 0.4]),
  flute: sine(0.085, 1200, 50, [2, 0.2, 0.8], [3, 0.07, 0.5]),
  steel: sine(0.1, 900, 6, [2, 0.5, 0.7], [3, 0.18, 0.4]),
  musicBox: sine(0.095, 1400, 3, [2, 0.2, 0.5], [5.4, 0.12, 0.15]),
  reed: sine(0.08, 1300, 70, [2, 0.25, 0.9], [3, 0.45, 0.8], [5, 0.12, 0.6]),
  horn: sine(0.07, 1000, 35, [2, 0.7, 0.9], [3, 0.45, 0.8], [4, 0.2, 0.6]),
  marimba: sine(0.055, 420, 3, [4, 0.3, 0.3]),
  harp: sine(0.05, 900, 4, [2, 0.4, 0.6], [3, 0.15, 0.3]),
  pad: sine(0.03, 1600, 260, [2, 0.3, 1]),
};

const CHIME = sine(0.1, 1000, 3, [2.76, 0.15, 0.3]);
/** @type {Instrument} */
const PLUCK = { wave: 'triangle', gain: 0.12, ms: 420 };
/** @type {Instrument} */
const PULSE = { wave: 'square', gain: 0.075, ms: 330 };
/** @type {Instrument} */
const GROWL = { wave: 'sawtooth', gain: 0.13, ms: 800, attackMs: 20 };
/** @type {Instrument} */
const SHAKER = { wave: 'noise', gain: 0.07, ms: 110, attackMs: 12 };
/** @type {Instrument} */
const SNARE = { wave: 'noise', gain: 0.25, ms: 190 };
const DRUM = { ...sine(0.2, 380, 3, [2.3, 0.5, 0.5]), bend: 0.45 };

/**
 * Plays one figure over each bar's chord.
 * @param {string[]} chords
 * @param {string} figure one sign a beat: 0 is the root, 1 the third, 2 the fifth, 3 the next root; `+` joins them
 * @param {number} octave of the root
 */
function over(chords, figure, octave) {
  const bars = chords.map((chord) => {
    const names = CHORDS[chord].split(' ');
    return figure.replace(/\d/g, (step) => {
      const name = names[Number(step) % 3];
      const isPastC = pitch(`${name}4`) < pitch(`${names[0]}4`);
      return `${name}${octave + Math.floor(Number(step) / 3) + Number(isPastC)}`;
    });
  });
  return bars.join(' ');
}

/** The figures of the layers, by the beats in a bar. */
const FIGURES = {
  6: {
    lift: '0 2 3 4 3 2',
    shaker: '. C8 C8 . C8 C8',
    soar: '2 . 1 . 0 1',
    pulse: '0 0 2 0 0 2',
    drum: 'D3 . . D3 . D3',
    snare: '. . . A6 . .',
    growl: '0+2 . 0 0+2 . .',
    toms: 'A2 . E3 A2 E3 E3',
  },
  8: {
    lift: '0 2 3 2 4 2 3 2',
    shaker: '. C8 . C8 . C8 C8 C8',
    soar: '2 . . 1 . . 0 1',
    pulse: '0 0 2 0 0 2 0 2',
    drum: 'D3 . . D3 D3 . . D3',
    snare: '. . A6 . . . A6 .',
    growl: '0+2 . . 0+2 . . 0 .',
    toms: 'A2 . . A2 . E3 A2 E3',
  },
};

/**
 * @param {object} theme
 * @param {number} theme.beatMs
 * @param {6 | 8} theme.beats in a bar
 * @param {string} theme.chords one a bar
 * @param {[Instrument, string]} theme.melody its bars are parted by `|`
 * @param {[Instrument, string, number][]} theme.backing each with its figure and octave
 * @returns {Score}
 */
export function arrange({ beatMs, beats, chords, melody: [lead, bars], backing }) {
  const names = chords.split(' ');
  const figures = FIGURES[beats];
  return {
    beatMs,
    voices: [
      { ...lead, notes: bars.replaceAll('|', ' ') },
      ...backing.map(([instrument, figure, octave]) => ({ ...instrument, notes: over(names, figure, octave) })),
      { ...PLUCK, layer: 'lift', notes: over(names, figures.lift, 4) },
      { ...SHAKER, layer: 'lift', notes: figures.shaker },
      { ...CHIME, layer: 'soar', notes: over(names, figures.soar, 5) },
      { ...PULSE, layer: 'hurry', notes: over(names, figures.pulse, 3) },
      { ...DRUM, layer: 'hurry', notes: figures.drum },
      { ...SNARE, layer: 'hurry', notes: figures.snare },
      { ...GROWL, layer: 'boss', notes: over(names, figures.growl, 2) },
      { ...DRUM, layer: 'boss', notes: figures.toms },
    ],
  };
}
