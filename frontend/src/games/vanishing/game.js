import { MarkGame } from '../marks/game.js';
import { cellOfDigit } from '../marks/keypad.js';
import { ring, whisper } from './audio.js';
import { MARKS_KEPT, Picture } from './picture.js';

/** @import { Host } from '../../core/contract.js' */
/** @import { Result } from '../../core/net/wire.js' */
/** @import { GameEvent } from '../marks/game.js' */

export { tune } from './audio.js';

const REPETITIONS = 3;
const MOST_MOVES = 200;

const script = { cast: () => import('./cast.js'), scenes: () => import('./scenes.js') };

/** @param {Host} host */
export const mount = (host) => new Vanishing(host);

/** @extends {MarkGame<Picture>} */
class Vanishing extends MarkGame {
  /** @param {Host} host */
  constructor(host) {
    const badges = ['x.svg', 'o.svg'].map((file) => new URL(file, import.meta.url));
    super(host, new Picture(host.table), { name: 'vanishing', badges, sound: ring, script });
  }

  /** How often the present position has stood, with the same marks in the same order. */
  timesSeen() {
    const { moves } = this;
    const after = (/** @type {number} */ count) =>
      `${count % 2} ${moves.slice(Math.max(0, count - MARKS_KEPT), count)}`;
    return moves.filter((_, index) => after(index + 1) === after(moves.length)).length;
  }

  note() {
    if (this.timesSeen() === REPETITIONS - 1) return this.text('repeated');
    return this.moves.length >= MARKS_KEPT && this.seatToPlay() !== null ? this.text('fading') : '';
  }

  /** @param {Result} result */
  verdict(result) {
    if (result.reason === 'draw' && this.moves.length === MOST_MOVES)
      return { detail: this.text('end.long', MOST_MOVES) };
    return super.verdict(result);
  }

  canPlayOn() {
    return this.timesSeen() < REPETITIONS;
  }

  /** @param {number} cell */
  whyNot(cell) {
    return cell === this.picture.fadingCell ? this.text('refused.fading') : '';
  }

  /** @param {GameEvent | { type: 'vanished', cell: number }} event */
  tell(event) {
    if (event.type !== 'vanished') return [];
    if (!this.host.isRival) whisper();
    return [this.text('vanished', ...this.placeOf(event.cell))];
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const cell = cellOfDigit(event);
    if (cell === null) return super.press(event);
    this.place(cell);
    return true;
  }

  /** @param {number} cell */
  contentOf(cell) {
    const content = super.contentOf(cell);
    return cell === this.picture.fadingCell ? this.text('cell.fading', content) : content;
  }
}
