import { haptics } from '../../core/stage/haptics.js';
import { ARROWS } from '../../core/stage/input.js';
import { MarkGame } from '../marks/game.js';
import { cellOfDigit } from '../marks/keypad.js';
import { closing, tink } from './audio.js';
import { Picture } from './picture.js';
import { boardOf, boardsAfter, cellOf, spotOf } from './rules.js';

/** @import { GameEvent } from '../marks/game.js' */
/** @import { Host } from '../../core/contract.js' */

export { tune } from './audio.js';

const script = { cast: () => import('./cast.js'), scenes: () => import('./scenes.js') };

/** @param {Host} host */
export const mount = (host) => new Ultimate(host);

/** @extends {MarkGame<Picture>} */
class Ultimate extends MarkGame {
  /** @param {Host} host */
  constructor(host) {
    const badges = ['x.svg', 'o.svg'].map((file) => new URL(file, import.meta.url));
    super(host, new Picture(host.table), { name: 'ultimate', badges, sound: tink, script });
    /** @type {number | null} the board that a first digit chose, on a free move */
    this.typedBoard = null;
  }

  get playable() {
    return this.picture.boards.playable;
  }

  note() {
    if (this.seatToPlay() === null || this.playable.length === 0) return '';
    return this.playable.length > 1 ? this.text('free') : this.text('sent', this.whereIs(this.playable[0]));
  }

  /**
   * @param {number | null} cell
   * @param {boolean} pressed
   */
  point(cell, pressed) {
    super.point(cell, pressed);
    const { ghost } = this.picture;
    this.picture.sendsTo = ghost ? boardsAfter([...this.moves, ghost.cell]).playable : [];
  }

  /** @param {number} cell */
  place(cell) {
    this.typedBoard = null;
    return super.place(cell);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const digit = cellOfDigit(event);
    const { playable, typedBoard } = this;
    if (digit === null) {
      this.typedBoard = null;
      if (!ARROWS[event.key] || playable.length !== 1) return super.press(event);
      this.mirror.focus(cellOf(playable[0], 4));
    } else if (playable.length > 1 && typedBoard === null && playable.includes(digit)) {
      this.typedBoard = digit;
      this.mirror.focus(cellOf(digit, 4));
    } else {
      const cell = cellOf(playable.length === 1 ? playable[0] : (typedBoard ?? digit), digit);
      if (this.picture.focusCell !== null) this.mirror.focus(cell);
      this.place(cell);
    }
    return true;
  }

  /** @param {number} cell */
  isOpen(cell) {
    return super.isOpen(cell) && this.playable.includes(boardOf(cell));
  }

  /** @param {number} cell */
  whyNot(cell) {
    if (this.picture.boards.states[boardOf(cell)] !== '.') return this.text('refused.closed');
    return this.playable.includes(boardOf(cell)) ? '' : this.text('refused.elsewhere');
  }

  /** @param {GameEvent} event */
  tell(event) {
    if (event.type !== 'board-closed') return [];
    const { board, winner } = event;
    closing(winner);
    if (typeof this.host.room.state?.seat === 'number' && !this.host.room.past) haptics.thud();
    const where = this.whereIs(board);
    return [winner === null ? this.text('board-drawn', where) : this.text('board-won', where, this.nameOf(winner))];
  }

  /** @param {number} cell */
  placeOf(cell) {
    return [this.whereIs(boardOf(cell)), this.whereIs(spotOf(cell))];
  }

  /** @param {number} cell */
  contentOf(cell) {
    const state = this.picture.boards.states[boardOf(cell)];
    if (state !== '.') return state === '-' ? this.text('cell.drawn') : this.text('cell.won', state);
    const content = super.contentOf(cell);
    if (this.over || !this.isOpen(cell)) return content;
    const { playable } = boardsAfter([...this.moves, cell]);
    if (playable.length === 1) return this.text('cell.sends', content, this.whereIs(playable[0]));
    return this.text(playable.length > 1 ? 'cell.frees' : 'cell.ends', content);
  }

  /** @param {number} ninth a board in the large one, or a spot in a small one */
  whereIs(ninth) {
    return this.text('ninths').split('|')[ninth];
  }
}
