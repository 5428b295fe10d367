import { MarkGame } from '../marks/game.js';
import { clack, tick } from './audio.js';
import { coordinatesOf } from './layout.js';
import { Picture } from './picture.js';

/** @import { Result } from '../../core/net/wire.js' */
/** @import { Host } from '../../core/contract.js' */

export { tune } from './audio.js';

/** @param {Host} host */
export const mount = (host) => new Gomoku(host);

/**
 * Points are smaller than a fingertip, so a first tap aims and a second on the same point places.
 * @extends {MarkGame<Picture>}
 */
class Gomoku extends MarkGame {
  /** @param {Host} host */
  constructor(host) {
    const badges = ['black.svg', 'white.svg'].map((file) => new URL(file, import.meta.url));
    super(host, new Picture(host.table), { name: 'gomoku', badges, sound: clack });
    /** @type {{ cell: number, moves: number[] } | null} an aim lasts as long as the position it was taken in */
    this.aim = null;
    this.byFinger = false;
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove'])) {
      const notice = (/** @type {PointerEvent} */ event) => {
        this.byFinger = event.pointerType === 'touch';
      };
      host.table.addEventListener(type, notice, { capture: true });
    }
  }

  get aimedCell() {
    return this.byFinger && this.aim?.moves === this.moves && !this.over ? this.aim.cell : null;
  }

  note() {
    if (this.aimedCell !== null) return this.text('tap-again');
    return this.host.room.state?.seat === null ? '' : this.text('goal');
  }

  /**
   * @param {number | null} cell
   * @param {boolean} pressed
   */
  point(cell, pressed) {
    const shown = cell ?? this.aimedCell;
    super.point(shown, pressed);
    this.pointer.cell = cell;
    this.picture.aiming = this.byFinger && (pressed || shown === this.aimedCell);
  }

  /** @param {Result} result */
  ending(result) {
    const longest = Math.max(...this.picture.lines.map((line) => line.length));
    return longest > 5 ? { detail: this.text('end.long-line', longest) } : super.ending(result);
  }

  /** @param {number | null} cell */
  release(cell) {
    const aims =
      this.byFinger && cell !== null && cell !== this.aimedCell && this.seatToPlay() !== null && this.isOpen(cell);
    this.aim = aims ? { cell, moves: this.moves } : null;
    if (aims) tick();
    super.release(aims ? null : cell);
    this.host.refresh();
  }

  /** @param {number} cell */
  placeOf(cell) {
    return coordinatesOf(cell);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.text(seat === 0 ? 'black' : 'white');
  }
}
