/**
 * @typedef {object} Clip
 * @property {number} ms
 * @property {() => void} [start]
 * @property {(share: number) => void} [update] gets the share of the time that has passed, and at last exactly 1
 * @property {() => void} [end]
 */

/** @typedef {{ clip: Clip, elapsed: number, started: boolean }} Playing */

const FASTEST = 4;

/** Plays clips by elapsed time, so that motion is the same on every monitor. It knows no clock and no canvas. */
export class Timeline {
  /** @param {() => void} wake asks for a frame */
  constructor(wake) {
    this.wake = wake;
    /** @type {Playing[]} */
    this.sequence = [];
    /** @type {Playing[]} */
    this.free = [];
    /** @type {(() => void)[]} */
    this.waiters = [];
    /** With more than this many milliseconds queued, the sequence plays faster. */
    this.patienceMs = 1500;
  }

  get isMoving() {
    return this.sequence.length + this.free.length > 0;
  }

  get queuedMs() {
    return this.sequence.reduce((total, { clip, elapsed }) => total + clip.ms - elapsed, 0);
  }

  /**
   * Plays the clip after those queued before it.
   * @param {Clip} clip
   */
  queue(clip) {
    this.sequence.push({ clip, elapsed: 0, started: false });
    this.wake();
  }

  /**
   * Plays the clip beside all others. Nothing waits for it.
   * @param {Clip} clip
   * @param {number} [delayMs]
   */
  play(clip, delayMs = 0) {
    this.free.push({ clip, elapsed: -delayMs, started: false });
    this.wake();
  }

  /** @returns {Promise<void>} resolves when the queue is empty */
  settled() {
    return new Promise((resolve) => (this.sequence.length ? this.waiters.push(resolve) : resolve()));
  }

  /** @param {number} ms since the last frame; Infinity plays everything to its end */
  advance(ms) {
    let left = ms * Math.min(FASTEST, Math.max(1, this.queuedMs / this.patienceMs));
    while (this.sequence.length > 0) {
      const playing = this.sequence[0];
      left = run(playing, left);
      if (left < 0) break;
      // The clip's own callbacks may have cleared the queue.
      if (this.sequence[0] === playing) this.sequence.shift();
    }
    const ended = new Set([...this.free].filter((playing) => run(playing, ms) >= 0));
    if (ended.size > 0) this.free = this.free.filter((playing) => !ended.has(playing));
    if (this.sequence.length === 0) this.release();
  }

  /** Drops every clip unplayed, as when a snapshot replaces the whole state. */
  clear() {
    this.sequence = [];
    this.free = [];
    this.release();
  }

  release() {
    for (const resolve of this.waiters.splice(0)) resolve();
  }
}

/**
 * @param {Playing} playing
 * @param {number} ms
 * @returns {number} the time left over after the clip's end; negative while it goes on
 */
function run(playing, ms) {
  const { clip } = playing;
  playing.elapsed += ms;
  if (playing.elapsed < 0) return -1;
  if (!playing.started) clip.start?.();
  playing.started = true;
  const over = playing.elapsed - clip.ms;
  clip.update?.(over >= 0 ? 1 : playing.elapsed / clip.ms);
  if (over >= 0) clip.end?.();
  return over;
}
