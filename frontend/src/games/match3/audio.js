import { holdLayer } from '../../core/stage/music.js';
import { pitch, playEffect, prepareEffects } from '../../core/stage/sound.js';

/** @import { Score } from '../../core/stage/music.js' */
/** @import { Note } from '../../core/stage/synth.js' */

const SCALE = 'D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6'.split(' ').map(pitch);

/**
 * A struck glass, this many steps up the scale.
 * @param {number} step
 * @param {number} [delayMs]
 * @returns {Note[]}
 */
function glass(step, delayMs = 0) {
  const hz = SCALE[Math.min(step, SCALE.length - 1)];
  return [
    { hz, ms: 380, wave: 'triangle', gain: 0.2, delayMs },
    { hz: hz * 2.76, ms: 130, gain: 0.05, delayMs },
  ];
}

/**
 * @param {number[]} steps
 * @param {number} gapMs
 */
const arpeggio = (steps, gapMs) => steps.flatMap((step, index) => glass(step, index * gapMs));

/**
 * @param {number} ms
 * @returns {Note[]}
 */
const boom = (ms) => [
  { hz: 150, toHz: 36, ms, gain: 0.7 },
  { hz: 900, toHz: 90, ms, wave: 'noise', gain: 0.6 },
];

/** @satisfies {Record<string, (step: number) => Note[]>} */
export const SOUNDS = {
  select: () => [{ hz: 880, toHz: 1100, ms: 70, gain: 0.15 }],
  swap: () => [{ hz: 700, toHz: 2200, ms: 170, wave: 'noise', gain: 0.25, attackMs: 50 }],
  pop: (step) => [...arpeggio([step, step + 2], 55), { hz: 4200, ms: 60, wave: 'noise', gain: 0.15 }],
  land: () => [{ hz: 300, toHz: 170, ms: 60, gain: 0.14 }],
  made: () => arpeggio([3, 5, 7, 8], 45),
  line: () => [
    { hz: 1700, toHz: 160, ms: 320, wave: 'sawtooth', gain: 0.09 },
    { hz: 5000, toHz: 700, ms: 340, wave: 'noise', gain: 0.3 },
  ],
  bomb: () => boom(480),
  huge: () => [...boom(950), ...arpeggio([0, 3, 5, 8], 70)],
  colour: () => [{ hz: 220, toHz: 1760, ms: 520, wave: 'sawtooth', gain: 0.06 }, ...arpeggio([0, 2, 4, 6, 8], 65)],
  ice: () => [0, 45].map((delayMs) => ({ hz: 5200 - delayMs * 30, ms: 110, wave: 'noise', gain: 0.4, delayMs })),
  chain: () => [1870, 2630].map((hz, index) => ({ hz, ms: 150, wave: 'square', gain: 0.035, delayMs: index * 50 })),
  jelly: () => [{ hz: 190, toHz: 560, ms: 140, gain: 0.3 }],
  delivered: () => arpeggio([0, 3, 5, 7, 8], 80),
  shuffle: () => [{ hz: 400, toHz: 3000, ms: 600, wave: 'noise', gain: 0.3, attackMs: 200 }],
  star: (step) => arpeggio([step * 2, step * 2 + 3], 70),
  tick: () => [{ hz: 1250, ms: 50, wave: 'triangle', gain: 0.22 }],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/**
 * @param {Sound} name
 * @param {number} [step] raises the pitch
 */
export function sound(name, step = 0) {
  if (!document.hidden) playEffect(...SOUNDS[name](step));
  if (name === 'pop') swell(step);
}

/** A pop rises with each cascade. */
export const prepareSounds = () =>
  prepareEffects([...Object.values(SOUNDS).map((notesOf) => notesOf(0)), ...[1, 2, 3, 4, 5].map(SOUNDS.pop)]);

/** @param {number} cascades that have followed the swap's own match */
function swell(cascades) {
  if (cascades >= 1) holdLayer('lift', 6000 + 1000 * cascades);
  if (cascades >= 3) holdLayer('soar', 6000);
}

let island = 0;
/** @type {Score[] | undefined} */
let themes;
let isAskedFor = false;

export const music = {
  /**
   * @param {number} chapter an island, or 0 outside the adventure
   * @param {boolean} [isBoss]
   */
  choose(chapter, isBoss = false) {
    island = chapter;
    holdLayer('boss', isBoss ? Infinity : 0);
  },

  /** @param {boolean} isNearEnd */
  hurry(isNearEnd) {
    holdLayer('hurry', isNearEnd ? Infinity : 0);
  },
};

/** The themes are fetched only once something can be heard. */
export function tune() {
  if (!isAskedFor) {
    isAskedFor = true;
    // Without them, the game goes on in silence.
    import('./music/themes.js').then(({ THEMES }) => (themes = THEMES)).catch(() => {});
  }
  return themes?.[island];
}
