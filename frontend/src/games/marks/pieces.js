import { easeOut, wobble } from '../../core/stage/easing.js';
import { prefersStillness } from '../../core/stage/motion.js';

/** @import { Stage } from '../../core/stage/stage.js' */

/** @typedef {{ seat: number, drawn: number, scale: number, alpha: number }} Piece */

/** Pieces by their place, which come with a bounce and shrink away. */
export class Pieces {
  /** @param {Stage} stage */
  constructor(stage) {
    this.timeline = stage.timeline;
    /** @type {Map<number, Piece>} */
    this.standing = new Map();
    /** @type {Set<[number, Piece]>} */
    this.leaving = new Set();
  }

  get all() {
    return [...this.leaving, ...this.standing];
  }

  /**
   * @param {Map<number, number>} seats by place
   * @param {{ ms: number, delayMs: number } | null} entrance null for none
   * @returns {number[]} the places of the new pieces
   */
  match(seats, entrance) {
    const gone = [...this.standing].filter(([place, { seat }]) => seats.get(place) !== seat);
    for (const [order, entry] of gone.reverse().entries()) this.remove(entry, gone.length > 2 ? 0 : order * 130);
    const added = [...seats].filter(([place]) => !this.standing.has(place));
    for (const [place, seat] of added) {
      const piece = { seat, drawn: entrance ? 0 : 1, scale: 1, alpha: 1 };
      this.standing.set(place, piece);
      if (!entrance) continue;
      const { ms, delayMs } = entrance;
      this.timeline.play({ ms, update: (share) => Object.assign(piece, { drawn: 0.08 + 0.92 * share }) }, delayMs);
      this.bounce(place, 0.09, delayMs + ms * 0.6);
    }
    return added.map(([place]) => place);
  }

  /**
   * @param {[number, Piece]} entry
   * @param {number} delayMs
   */
  remove(entry, delayMs) {
    const [place, piece] = entry;
    this.standing.delete(place);
    this.leaving.add(entry);
    /** @param {number} share */
    const update = (share) =>
      Object.assign(piece, { alpha: 1 - share, scale: prefersStillness() ? 1 : 1 - 0.6 * easeOut(share) });
    this.timeline.play({ ms: 220, update, end: () => this.leaving.delete(entry) }, delayMs);
  }

  /**
   * @param {number} place
   * @param {number} height
   * @param {number} delayMs
   */
  bounce(place, height, delayMs) {
    const piece = this.standing.get(place);
    if (!piece || prefersStillness()) return;
    this.timeline.play(
      { ms: 380, update: (share) => Object.assign(piece, { scale: 1 + height * wobble(share, 1) }) },
      delayMs,
    );
  }
}
