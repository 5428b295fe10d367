import { recall, remember } from '../store.js';

/** @typedef {{ effects: number, music: number, muted: boolean }} Volumes */

/**
 * @typedef {object} Note
 * @property {number} hz
 * @property {number} ms
 * @property {number} [toHz] where the pitch slides to
 * @property {OscillatorType | 'noise'} [wave] for noise, the pitch is that of a band-pass filter
 * @property {number} [gain]
 * @property {number} [attackMs]
 * @property {number} [delayMs]
 */

const WAVES = ['sine', 'triangle', 'sawtooth', 'square'];

/** @type {Volumes} */
export const volumes = { effects: 0.8, music: 0.4, muted: false, ...recall('volumes', {}) };

/** @type {{ context: AudioContext, effects: GainNode, music: GainNode, noise: AudioBuffer } | null} */
let audio = null;

/** @param {Partial<Volumes>} change */
export function setVolumes(change) {
  remember('volumes', Object.assign(volumes, change));
  applyVolumes();
}

/** Browsers let sound start only after a gesture, on this page or, in some, on the one before. */
export function startAudio() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!audio && 'AudioContext' in window) {
    const context = new AudioContext();
    const limiter = context.createDynamicsCompressor();
    limiter.connect(context.destination);
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
    audio = { context, noise, effects: context.createGain(), music: context.createGain() };
    audio.effects.connect(limiter);
    audio.music.connect(limiter);
    applyVolumes();
    // A browser builds a wave's tables when it is first used, which would else stall the frame of some sound.
    for (const type of WAVES) setTimeout(() => Object.assign(context.createOscillator(), { type }));
  }
  if (audio?.context.state !== 'running') audio?.context.resume().catch(() => {});
}

// Safari on iOS counts `touchend` as a gesture where it does not count `pointerup`.
for (const gesture of ['pointerup', 'touchend', 'click', 'keydown'])
  window.addEventListener(gesture, startAudio, { capture: true });

/** The audio clock in seconds, or null while nothing can be heard. */
export const audioTime = () =>
  audio?.context.state === 'running' && !volumes.muted ? audio.context.currentTime : null;

/** @param {...Note} notes */
export function playEffect(...notes) {
  const now = audioTime();
  if (now !== null) for (const note of notes) schedule(note, now, 'effects');
}

/**
 * @param {Note} note
 * @param {number} at seconds on the audio clock
 * @param {'effects' | 'music'} channel
 */
export function schedule({ hz, ms, toHz, wave = 'sine', gain = 0.3, attackMs = 4, delayMs = 0 }, at, channel) {
  if (!audio) return;
  const { context } = audio;
  const start = at + delayMs / 1000;
  const end = start + ms / 1000;
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attackMs / 1000);
  envelope.gain.exponentialRampToValueAtTime(0.0005, end);
  envelope.connect(audio[channel]);

  const source = wave === 'noise' ? context.createBufferSource() : context.createOscillator();
  const pitched = source instanceof OscillatorNode ? source : context.createBiquadFilter();
  if (source instanceof AudioBufferSourceNode)
    Object.assign(source, { buffer: audio.noise, loop: true }).connect(pitched);
  Object.assign(pitched, { type: wave === 'noise' ? 'bandpass' : wave }).connect(envelope);
  pitched.frequency.setValueAtTime(hz, start);
  if (toHz) pitched.frequency.exponentialRampToValueAtTime(toHz, end);
  source.start(start);
  source.stop(end);
}

/**
 * The pitch of a note such as `C4`, `F#5` or `Bb3`.
 * @param {string} name
 */
export function pitch(name) {
  const accidental = { '#': 1, b: -1 }[name[1]] ?? 0;
  const semitones = 'C.D.EF.G.A.B'.indexOf(name[0]) + accidental + 12 * Number(name.slice(-1));
  return 440 * 2 ** ((semitones - 57) / 12);
}

function applyVolumes() {
  for (const channel of /** @type {const} */ (['effects', 'music'])) {
    if (audio) audio[channel].gain.value = volumes.muted ? 0 : volumes[channel];
  }
}
