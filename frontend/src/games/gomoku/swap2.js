import { Actions } from '../../core/ui/actions.js';
import { reportRefusal } from '../../core/ui/refusals.js';
import { t } from '../../core/ui/texts.js';

/** @import { Host } from '../../core/contract.js' */

const FIRST_STONES = 3;
const MOST_STONES = 5;

/** Whose turn it is in the opening and after it, and the buttons that choose a colour. */
export class Swap2 {
  /** @param {{ blackSeat: number | null, stones: number | null }} view */
  constructor({ blackSeat, stones }) {
    this.blackSeat = blackSeat;
    this.stones = stones ?? Number.POSITIVE_INFINITY;
  }

  /** @param {number} count of stones */
  seatAfter(count) {
    if (count >= this.stones) return ((this.blackSeat ?? 0) + count) % 2;
    return count < FIRST_STONES || count === MOST_STONES ? 0 : 1;
  }

  /** @param {number} count */
  mayChoose(count) {
    return this.blackSeat === null && (count === FIRST_STONES || count === MOST_STONES);
  }

  /** @param {number} count */
  mustChoose(count) {
    return this.blackSeat === null && count === MOST_STONES;
  }

  /**
   * @param {number} count
   * @param {boolean} isOwnTurn
   */
  note(count, isOwnTurn) {
    if (this.blackSeat !== null) return '';
    return isOwnTurn ? t('gomoku.swap2.steps').split('|')[count] : t('gomoku.swap2.theirs');
  }
}

/**
 * Returns what shows or hides the two buttons.
 * @param {Host} host
 */
export function startColourChoice({ tools, room }) {
  const actions = new Actions(tools);
  const choices = ['black', 'white'].map((colour) => ({
    label: t(`gomoku.take.${colour}`),
    run: () => reportRefusal(room.play({ type: 'choose', colour })),
  }));
  return (/** @type {boolean} */ isShown) => actions.show(isShown ? choices : []);
}
