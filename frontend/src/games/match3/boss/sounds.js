/** @import { Note } from '../../../core/stage/synth.js' */

/** @satisfies {Record<string, () => Note[]>} */
export const BOSS_SOUNDS = {
  hurt: () => [
    { hz: 190, toHz: 90, ms: 160, wave: 'square', gain: 0.07 },
    { hz: 1500, toHz: 400, ms: 90, wave: 'noise', gain: 0.25 },
  ],
  laugh: () =>
    [0, 1, 2].map((nth) => ({
      hz: 170 - nth * 20,
      toHz: 110,
      ms: 140,
      wave: 'sawtooth',
      gain: 0.09,
      delayMs: nth * 170,
    })),
  charge: () => [{ hz: 80, toHz: 420, ms: 480, wave: 'sawtooth', gain: 0.08, attackMs: 260 }],
  heal: () => [0, 1, 2].map((nth) => ({ hz: 220 + nth * 60, toHz: 520, ms: 130, gain: 0.22, delayMs: nth * 110 })),
  parry: () => [
    { hz: 1320, ms: 300, wave: 'triangle', gain: 0.2 },
    { hz: 1980, ms: 380, wave: 'triangle', gain: 0.12, delayMs: 70 },
  ],
  flood: () => [
    { hz: 300, toHz: 1800, ms: 620, wave: 'noise', gain: 0.35, attackMs: 160 },
    { hz: 120, toHz: 320, ms: 300, gain: 0.25, delayMs: 220 },
  ],
  freeze: () => [
    { hz: 7000, toHz: 2500, ms: 420, wave: 'noise', gain: 0.3 },
    { hz: 2400, toHz: 1200, ms: 380, wave: 'triangle', gain: 0.1 },
  ],
  chain: () => [
    { hz: 110, toHz: 50, ms: 260, gain: 0.4 },
    ...[0, 1, 2].map(
      (nth) => /** @type {Note} */ ({ hz: 1400 + nth * 370, ms: 160, wave: 'square', gain: 0.035, delayMs: nth * 60 }),
    ),
  ],
  lightning: () => [
    { hz: 6000, toHz: 1200, ms: 130, wave: 'noise', gain: 0.4 },
    { hz: 400, toHz: 50, ms: 900, wave: 'noise', gain: 0.5, delayMs: 60 },
  ],
  fall: () => [{ hz: 520, toHz: 60, ms: 1100, wave: 'sawtooth', gain: 0.09 }],
};
