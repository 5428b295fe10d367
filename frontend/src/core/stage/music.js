import { audioTime, pitch, scheduleMusic, volumes } from './sound.js';

/** @import { Note } from './synth.js' */

/**
 * A loop. Each voice's notes are separated by spaces, one a beat: `C4`, a chord `C4+E4`, or `.` for a rest.
 * A shorter voice repeats within a longer one.
 * @typedef {{ beatMs: number, voices: ({ notes: string } & Omit<Note, 'hz'>)[] }} Tune
 */

const TICK_MS = 250;
const LOOK_AHEAD_SECONDS = 0.6;

let timer = 0;

/**
 * Plays the tune in place of any other, whenever the page is seen and may be heard.
 * @param {Tune} tune
 */
export function playMusic({ beatMs, voices }) {
  const parts = voices.map(({ notes, ...voice }) => ({ voice, beats: notes.trim().split(/\s+/) }));
  let beat = 0;
  let beatAt = 0;
  clearInterval(timer);
  timer = setInterval(() => {
    const now = audioTime();
    if (now === null || document.hidden || volumes.music === 0) return;
    for (beatAt = Math.max(beatAt, now + 0.05); beatAt < now + LOOK_AHEAD_SECONDS; beatAt += beatMs / 1000, beat++) {
      for (const { voice, beats } of parts) {
        const chord = beats[beat % beats.length];
        if (chord === '.') continue;
        for (const name of chord.split('+')) scheduleMusic({ ...voice, hz: pitch(name) }, beatAt);
      }
    }
  }, TICK_MS);
}
