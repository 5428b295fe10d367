import { chime } from '../../../core/stage/cues.js';
import { playVaried, prepareEffects } from '../../../core/stage/sound.js';

/** @import { Tune } from '../../../core/stage/music.js' */
/** @import { Note } from '../../../core/stage/synth.js' */
/** @import { BirdKind, Material } from '../level.js' */

/** @type {Tune} */
export const tune = {
  beatMs: 215,
  voices: [
    {
      notes: `D5 . B4 G4 . B4 D5 . E5 D5 B4 . A4 . . . C5 . A4 F#4 . A4 C5 . D5 C5 A4 . G4 . . .
              B4 . D5 G5 . F#5 E5 . C5 E5 G5 . E5 . . . D5 . B4 D5 . C5 A4 . F#4 A4 D5 . G4 . . .
              ${'. '.repeat(16)} . . . . E5 . C5 . A4 . F#4 . G4 . . .`,
      wave: 'triangle',
      ms: 260,
      gain: 0.13,
    },
    {
      notes: 'G2 . D3 . G2 . D3 . C3 . G2 . D3 . A2 . A2 . E3 . D3 . A2 . D3 . F#2 . G2 . D3 .',
      wave: 'triangle',
      ms: 300,
      gain: 0.2,
    },
    {
      notes:
        '. B3+D4 . B3+D4 . B3+D4 . B3+D4 . C4+E4 . C4+E4 . A3+D4 . A3+D4 . A3+C4 . A3+C4 . A3+D4 . A3+D4 . A3+C4 . A3+C4 . B3+D4 . .',
      ms: 120,
      gain: 0.05,
    },
  ],
};

/** A collapse makes dozens of cues in a frame; one sound of a kind in this time is enough. */
const CROWDED_MS = 55;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/**
 * @param {string} kind
 * @param {Note[]} notes
 * @param {{ rate?: number, loudness?: number }} [variation]
 */
function play(kind, notes, { rate = 1, loudness = 1 } = {}) {
  const now = performance.now();
  if (now - (lastPlayed.get(kind) ?? 0) < CROWDED_MS) return;
  lastPlayed.set(kind, now);
  const detune = 0.92 + Math.random() * 0.16;
  playVaried(notes, { rate: rate * detune, loudness });
}

/** @type {(hz: number, toHz: number, ms: number, gain: number, delayMs?: number) => Note} */
const noise = (hz, toHz, ms, gain, delayMs) => ({ wave: 'noise', hz, toHz, ms, gain, delayMs });
/** @type {(hz: number, toHz: number, ms: number, gain: number, delayMs?: number) => Note} */
const tone = (hz, toHz, ms, gain, delayMs) => ({ wave: 'triangle', hz, toHz, ms, gain, delayMs });

const KNOCK = [tone(260, 150, 90, 0.5), noise(900, 500, 60, 0.4)];
const THUD = [tone(120, 55, 140, 0.6), noise(320, 160, 110, 0.5)];
const SPLINTER = [noise(1500, 500, 200, 0.7), tone(210, 90, 130, 0.4), noise(2400, 900, 70, 0.5, 60)];

/** @type {Record<Material, { hit: Note[], broken: Note[] }>} */
const MATERIALS = {
  wood: { hit: KNOCK, broken: SPLINTER },
  explosive: { hit: KNOCK, broken: SPLINTER },
  ice: {
    hit: [tone(1900, 1700, 110, 0.18), noise(5000, 4000, 40, 0.25)],
    broken: [
      noise(6000, 3500, 260, 0.45),
      tone(2600, 2500, 200, 0.14),
      tone(3300, 3200, 180, 0.1, 50),
      tone(2100, 2000, 220, 0.1, 110),
    ],
  },
  stone: { hit: [...THUD, noise(1800, 1200, 30, 0.3)], broken: [noise(600, 140, 380, 0.9), tone(100, 45, 260, 0.6)] },
  rock: { hit: THUD, broken: [] },
};

/** @type {Record<BirdKind, number>} */
const VOICES = { plain: 820, splitter: 1250, hammer: 480, dart: 1000, bomb: 380 };

/** @type {Record<BirdKind, Note[]>} */
const POWERS = {
  plain: [],
  splitter: [tone(1100, 1500, 80, 0.25), tone(1400, 1900, 80, 0.25, 45), tone(1700, 2300, 100, 0.25, 90)],
  hammer: [tone(900, 130, 320, 0.35), noise(2400, 400, 300, 0.4)],
  dart: [tone(600, 2200, 200, 0.25), noise(1200, 6000, 260, 0.5)],
  bomb: [],
};

/** @type {Note[]} */
const OINK = [
  { wave: 'sawtooth', hz: 300, toHz: 170, ms: 110, gain: 0.14 },
  { wave: 'sawtooth', hz: 360, toHz: 210, ms: 130, gain: 0.12, delayMs: 110 },
];
/** @type {Note[]} */
const SNIGGER = [420, 380, 350, 300].map((hz, index) => ({
  wave: 'sawtooth',
  hz,
  toHz: hz * 0.7,
  ms: 90,
  gain: 0.1,
  delayMs: index * 130,
}));
const POP = [tone(320, 980, 110, 0.45), noise(1600, 600, 180, 0.4)];
const EXPLOSION = [noise(500, 60, 800, 1.4), { hz: 110, toHz: 30, ms: 550, gain: 0.8 }, noise(2500, 400, 160, 0.6)];
const HIGHEST_COMBO = 14;

/** @param {number} hz of the bird's voice */
const launchOf = (hz) => [
  tone(240, 80, 150, 0.5),
  noise(700, 2600, 300, 0.3),
  tone(hz, hz * 1.7, 110, 0.18, 70),
  tone(hz * 1.7, hz * 1.2, 260, 0.18, 170),
];

/** @param {number} count */
const comboOf = (count) => [{ hz: 620 * 2 ** (Math.min(count, HIGHEST_COMBO) / 9), ms: 130, gain: 0.09 }];

/** Those of a collapse, which come dozens to a frame. */
export const prepareSounds = () =>
  prepareEffects([
    ...Object.values(MATERIALS).flatMap(({ hit, broken }) => [hit, broken]),
    OINK,
    POP,
    EXPLOSION,
    ...Array.from({ length: HIGHEST_COMBO }, (_, index) => comboOf(index + 1)),
  ]);

export const sounds = {
  /** @param {number} share of a full pull */
  stretch: (share) =>
    play('stretch', [{ wave: 'sawtooth', hz: 165, ms: 55, gain: 0.06 }], { rate: 0.55 + share * 0.9 }),
  /** @param {BirdKind} bird */
  launch: (bird) => play('launch', launchOf(VOICES[bird])),
  /** @param {BirdKind} bird */
  power: (bird) => play('power', POWERS[bird]),
  /**
   * @param {Material} material
   * @param {number} speed
   */
  hit: (material, speed) => play('hit', MATERIALS[material].hit, { loudness: Math.min(1, speed / 700) }),
  /** @param {Material} material */
  broken: (material) => play(`broken ${material}`, MATERIALS[material].broken),
  oink: () => play('oink', OINK),
  snigger: () => play('snigger', SNIGGER),
  pop: () => play('pop', POP),
  explosion: () => play('explosion', EXPLOSION),
  /** @param {number} count */
  combo: (count) => play('combo', comboOf(count)),
  bonus: () => chime('G5 D6', 70),
};
