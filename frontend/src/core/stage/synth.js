// Turns notes into samples. It knows no browser.

/** @typedef {'sine' | 'triangle' | 'sawtooth' | 'square'} Wave */

/**
 * @typedef {object} Note
 * @property {number} hz
 * @property {number} ms
 * @property {number} [toHz] where the pitch slides to
 * @property {Wave | 'noise'} [wave] for noise, the pitch is that of a band-pass filter
 * @property {number} [gain]
 * @property {number} [attackMs]
 * @property {number} [delayMs]
 */

export const SAMPLE_RATE = 48_000;

/** The gain that a note has faded to at its end. */
const SILENCE = 0.0005;
/** Samples between two tunings of a sliding filter. */
const RETUNE_EVERY = 32;
/** Web Audio's oscillators leave room for the ringing at a jump, and the games' gains were chosen by them. */
const JUMPING_PEAK = 0.85;

/** @param {number} ms */
const samplesIn = (ms) => Math.round((ms * SAMPLE_RATE) / 1000);

/**
 * What to add near a jump from 1 to -1 at phase 0, which would else sound out of tune ("polyBLEP").
 * @param {number} phase
 * @param {number} step
 */
function rounding(phase, step) {
  if (phase < step) return (1 - phase / step) ** 2;
  return phase > 1 - step ? -((1 - (1 - phase) / step) ** 2) : 0;
}

/**
 * One function for all waves, since a call through a variable would allocate a number for every sample.
 * @param {Wave} wave
 * @param {number} phase in turns
 * @param {number} step in turns a sample
 */
function heightOf(wave, phase, step) {
  if (wave === 'sine') return Math.sin(2 * Math.PI * phase);
  if (wave === 'triangle') return 1 - 4 * Math.abs(phase < 0.75 ? phase - 0.25 : phase - 1.25);
  const opposite = phase < 0.5 ? phase + 0.5 : phase - 0.5;
  const jumping = wave === 'sawtooth' ? 2 * opposite - 1 : (phase < 0.5 ? 1 : -1) - rounding(phase, step);
  return JUMPING_PEAK * (jumping + rounding(opposite, step));
}

/**
 * @param {Float32Array} samples
 * @param {Wave} wave
 * @param {number} hz
 * @param {number} slide of the pitch, as a factor a sample
 */
function fillWithTone(samples, wave, hz, slide) {
  for (let index = 0, phase = 0, step = hz / SAMPLE_RATE; index < samples.length; index++, step *= slide) {
    samples[index] = heightOf(wave, phase, step);
    phase += step;
    if (phase >= 1) phase -= 1;
  }
}

/**
 * White noise through a two-pole band-pass filter with a Q of 1.
 * @param {Float32Array} samples
 * @param {number} hz
 * @param {number} slide
 */
function fillWithNoise(samples, hz, slide) {
  let [in1, in2, out1, out2] = [0, 0, 0, 0];
  for (let from = 0; from < samples.length; from += RETUNE_EVERY) {
    const angle = (2 * Math.PI * hz * slide ** from) / SAMPLE_RATE;
    const [width, pull] = [Math.sin(angle) / 2, 2 * Math.cos(angle)];
    for (let index = from; index < Math.min(samples.length, from + RETUNE_EVERY); index++) {
      const noise = Math.random() * 2 - 1;
      const filtered = (width * (noise - in2) + pull * out1 - (1 - width) * out2) / (1 + width);
      in2 = in1;
      in1 = noise;
      out2 = out1;
      out1 = filtered;
      samples[index] = filtered;
    }
  }
}

/**
 * @param {Float32Array} mix
 * @param {Note} note
 */
function add(mix, { hz, ms, toHz = hz, wave = 'sine', gain = 0.3, attackMs = 4, delayMs = 0 }) {
  const samples = new Float32Array(samplesIn(ms));
  const slide = (toHz / hz) ** (1 / samples.length);
  if (wave === 'noise') fillWithNoise(samples, hz, slide);
  else fillWithTone(samples, wave, hz, slide);

  const [start, attack] = [samplesIn(delayMs), samplesIn(attackMs)];
  const fade = (SILENCE / gain) ** (1 / (samples.length - attack));
  for (let index = 0, level = gain; index < samples.length; index++) {
    if (index > attack) level *= fade;
    mix[start + index] += samples[index] * (index < attack ? (gain * index) / attack : level);
  }
}

/** @param {Note[]} notes */
export function synthesize(notes) {
  const mix = new Float32Array(Math.max(1, ...notes.map(({ ms, delayMs = 0 }) => samplesIn(delayMs) + samplesIn(ms))));
  for (const note of notes) add(mix, note);
  return mix;
}
