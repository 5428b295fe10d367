import { recall, remember } from '../store.js';
import { doAhead } from './ahead.js';
import { bufferOf, Mixer } from './mixer.js';

/** @import { Note } from './synth.js' */

/** @typedef {{ effects: number, music: number, muted: boolean }} Volumes */

/** @type {Volumes} */
export const volumes = { effects: 0.8, music: 0.4, muted: false, ...recall('volumes', {}) };

/** @type {{ context: AudioContext, mixer: Mixer } | null} */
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
    audio = { context, mixer: new Mixer(context) };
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
export function playVaried(notes, variation) {
  const now = audioTime();
  if (now !== null) audio?.mixer.playEffect(notes, now, variation);
}

/**
 * Renders sounds ahead, so that the frame which first plays one need not.
 * @param {Note[][]} sounds
 */
export function prepareEffects(sounds) {
  if (!volumes.muted && 'AudioContext' in window) doAhead(sounds.map((notes) => () => bufferOf(notes)));
}

/** Null until the first gesture. */
export const currentMixer = () => audio?.mixer ?? null;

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
    if (audio) audio.mixer[channel].gain.value = volumes.muted ? 0 : volumes[channel];
  }
}
