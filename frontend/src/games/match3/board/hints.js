import { recall, remember } from '../../../core/store.js';

/** @import { Move } from '../types.js' */
/** @import { Picture } from './picture.js' */

const IDLE_MS = 5000;

/** Points out a move once the player has been idle for a while. */
export class Hints {
  /**
   * @param {Picture} picture
   * @param {(move: Move) => void} tell
   * @param {boolean} areAllowed
   */
  constructor(picture, tell, areAllowed) {
    this.picture = picture;
    this.tell = tell;
    this.enabled = areAllowed && recall('match3.hints', /** @type {boolean} */ (true));
    this.timer = 0;
  }

  toggle() {
    this.enabled = !this.enabled;
    remember('match3.hints', this.enabled);
  }

  hide() {
    clearTimeout(this.timer);
    this.picture.marks.hint = null;
    this.picture.stage.redraw();
  }

  /** @param {Move | undefined} move */
  showLater(move) {
    this.hide();
    if (move && this.enabled) this.timer = setTimeout(() => this.show(move), IDLE_MS);
  }

  /** @param {Move} move */
  show(move) {
    this.hide();
    this.picture.marks.hint = move;
    this.tell(move);
  }
}
