import { prefersStillness } from '../stage/motion.js';

/** @typedef {'won' | 'drawn' | 'lost'} Mood */

/** The place and the time that one game's end is played in. */
export class Show {
  /**
   * @param {Mood} mood
   * @param {string} title the card's
   * @param {boolean} isLive the game ended just now, on this page; only then does a show make sound
   * @param {HTMLElement} layer covers the screen, above the game and below the card
   * @param {HTMLElement} portrait at the head of the card
   */
  constructor(mood, title, isLive, layer, portrait) {
    this.mood = mood;
    this.title = title;
    this.isLive = isLive;
    this.layer = layer;
    this.portrait = portrait;
    /** Go straight to the last picture. */
    this.isSkipped = !isLive || prefersStillness();
    this.life = new AbortController();
    /** Aborts when the end screen goes. */
    this.signal = this.life.signal;
    /** @type {Set<() => void>} */
    this.sleepers = new Set();
  }

  /**
   * Resolves after so long, or as soon as the show is skipped.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  wait(ms) {
    if (this.isSkipped) return Promise.resolve();
    return new Promise((resolve) => {
      this.sleepers.add(resolve);
      setTimeout(resolve, ms);
    });
  }

  skip() {
    this.isSkipped = true;
    for (const wake of this.sleepers) wake();
    this.sleepers.clear();
  }

  end() {
    this.isLive = false;
    this.skip();
    this.life.abort();
    this.layer.remove();
    this.portrait.remove();
  }
}
