import { audioTime, currentMixer, pitch, prepareEffects, volumes } from './sound.js';

/** @import { Note } from './synth.js' */

/**
 * @typedef {object} Part
 * @property {string} notes separated by spaces, one a beat: `C4`, a chord `C4+E4`, or `.` for a rest
 * @property {string} [layer] it is heard only while that is held
 * @property {[number, number, number][]} [overtones] the pitch, gain and length of each, as factors
 * @property {number} [bend] the factor that each note's pitch slides by, as a drum's does
 */
/** @typedef {Part & Omit<Note, 'hz'>} Voice */
/** @typedef {{ beatMs: number, voices: Voice[] }} Score a loop; a shorter voice repeats within a longer one */
/** @typedef {Score | (() => Score | undefined)} Tune a function is asked again and again, so its answer may change */

const TICK_MS = 250;
const LOOK_AHEAD_SECONDS = 0.6;

let timer = 0;
/** @type {Map<string, number>} by `performance.now()` */
const heldUntil = new Map();

/**
 * For each voice, the tones that begin on each of its beats.
 * @param {Score} score
 */
export const tonesOf = ({ voices }) =>
  voices.map(({ notes, layer, overtones = [], bend = 1, ...voice }) => {
    /** @param {number} hz */
    const toneAt = (hz) => ({
      layer,
      notes: [
        { ...voice, hz, toHz: hz * bend },
        ...overtones.map(([ratio, gain, length]) => ({
          hz: hz * ratio,
          toHz: hz * ratio * bend,
          gain: (voice.gain ?? 0) * gain,
          ms: voice.ms * length,
          attackMs: voice.attackMs,
        })),
      ],
    });
    const beats = notes.trim().split(/\s+/);
    return beats.map((chord) => (chord === '.' ? [] : chord.split('+').map(pitch).map(toneAt)));
  });

/**
 * Plays the tune in place of any other, whenever the page is seen and may be heard.
 * @param {Tune} tune
 */
export function playMusic(tune) {
  /** @type {Score | undefined} */
  let playing;
  /** @type {ReturnType<typeof tonesOf>} */
  let voices = [];
  let beat = 0;
  let beatAt = 0;
  clearInterval(timer);
  timer = setInterval(() => {
    const now = audioTime();
    if (now === null || document.hidden || volumes.music === 0) return;
    const score = typeof tune === 'function' ? tune() : tune;
    if (!score) return;
    if (score !== playing) {
      [playing, voices, beat] = [score, tonesOf(score), 0];
      prepareEffects([...new Map(voices.flat(2).map(({ notes }) => [JSON.stringify(notes), notes])).values()]);
    }
    switchLayers();
    const seconds = score.beatMs / 1000;
    for (beatAt = Math.max(beatAt, now + 0.05); beatAt < now + LOOK_AHEAD_SECONDS; beatAt += seconds, beat++) {
      for (const tone of voices.flatMap((beats) => beats[beat % beats.length])) currentMixer()?.playTone(tone, beatAt);
    }
  }, TICK_MS);
}

/**
 * Brings a layer of the music in, for this long from now.
 * @param {string} layer
 * @param {number} ms 0 lets it go
 */
export function holdLayer(layer, ms) {
  heldUntil.set(layer, performance.now() + ms);
  switchLayers();
}

function switchLayers() {
  const now = audioTime();
  if (now === null) return;
  for (const [layer, until] of heldUntil) currentMixer()?.switchLayer(layer, performance.now() < until, now);
}
