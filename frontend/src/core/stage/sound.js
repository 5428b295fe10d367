import { recall, remember } from '../store.js';
import { doAhead } from './ahead.js';
import { Recent } from './recent.js';
import { SAMPLE_RATE, synthesize } from './synth.js';

/** @import { Note } from './synth.js' */

/** @typedef {{ effects: number, music: number, muted: boolean }} Volumes */

/** More effects at once cannot be told apart. */
const MOST_VOICES = 12;

/** @type {Volumes} */
export const volumes = { effects: 0.8, music: 0.4, muted: false, ...recall('volumes', {}) };

/** @type {{ context: AudioContext, effects: GainNode, music: GainNode } | null} */
let audio = null;
/** @type {Recent<AudioBuffer>} room for a game's effects and the notes of its tune, at about 100 KB each */
const buffers = new Recent(120);
/** @type {{ source: AudioBufferSourceNode, endsAt: number }[]} */
let voices = [];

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
    audio = { context, effects: context.createGain(), music: context.createGain() };
    audio.effects.connect(limiter);
    audio.music.connect(limiter);
    applyVolumes();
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
export const playEffect = (...notes) => playVaried(notes, {});

/**
 * Varies a sound as it plays, where varying its notes would have it rendered again.
 * @param {Note[]} notes
 * @param {{ rate?: number, loudness?: number }} variation as factors; a higher rate raises the pitch
 */
export function playVaried(notes, { rate = 1, loudness = 1 }) {
  const now = audioTime();
  if (now === null || !audio) return;
  const buffer = bufferOf(notes);
  const source = new AudioBufferSourceNode(audio.context, { buffer, playbackRate: rate });
  const level = loudness === 1 ? source : source.connect(new GainNode(audio.context, { gain: loudness }));
  level.connect(audio.effects);
  source.start();
  voices = voices.filter(({ endsAt }) => endsAt > now).sort((a, b) => a.endsAt - b.endsAt);
  // Every sound fades, so the one nearest its end is missed least.
  if (voices.length >= MOST_VOICES) voices.shift()?.source.stop();
  voices.push({ source, endsAt: now + buffer.duration / rate });
}

/**
 * Renders sounds ahead, so that the frame which first plays one need not.
 * @param {Note[][]} sounds
 */
export function prepareEffects(sounds) {
  if (!volumes.muted && 'AudioContext' in window) doAhead(sounds.map((notes) => () => bufferOf(notes)));
}

/**
 * @param {Note} note
 * @param {number} at seconds on the audio clock
 */
export function scheduleMusic(note, at) {
  if (!audio) return;
  const source = new AudioBufferSourceNode(audio.context, { buffer: bufferOf([note]) });
  source.connect(audio.music);
  source.start(at);
}

/** @param {Note[]} notes */
const bufferOf = (notes) =>
  buffers.get(JSON.stringify(notes), () => {
    const samples = synthesize(notes);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    return buffer;
  });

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
