import { recall, remember } from '../../core/store.js';
import { make } from '../../core/ui/dom.js';
import { MarkGame } from '../marks/game.js';
import { cellOfDigit } from '../marks/keypad.js';
import { knock } from './audio.js';
import { Picture } from './picture.js';
import { adviceAfter, isDeadlocked } from './rules.js';

/** @import { GameEvent, View } from '../marks/game.js' */
/** @import { Step } from '../../core/net/wire.js' */
/** @import { Host } from '../../core/contract.js' */

export { tune } from './audio.js';

/** Nobody is rated in these. */
const COACHED_MODES = ['computer', 'local'];
const COACH = 'tictactoe.coach';

const script = { cast: () => import('./cast.js'), scenes: () => import('./scenes.js') };

/** @param {Host} host */
export const mount = (host) => new TicTacToe(host);

/** @extends {MarkGame<Picture>} */
class TicTacToe extends MarkGame {
  /** @param {Host} host */
  constructor(host) {
    const badges = ['x.svg', 'o.svg'].map((file) => new URL(file, import.meta.url));
    super(host, new Picture(host.table), { name: 'tictactoe', badges, sound: knock, script });
    this.coached = Boolean(recall(COACH, false));
    this.coachSwitch = make('button', { className: 'tool coach', type: 'button' }, this.text('coach'));
    this.coachSwitch.setAttribute('role', 'switch');
    this.coachSwitch.addEventListener('click', () => {
      this.coached = !this.coached;
      remember(COACH, this.coached);
      this.update();
    });
  }

  note() {
    const advice = [...this.picture.advice.values()];
    if (advice.includes('win')) return this.text('coach.win.note');
    if (advice.length > 0) return this.text(advice.length > 1 ? 'coach.fork.note' : 'coach.block.note');
    const deadlocked = isDeadlocked(this.moves);
    if (this.moves.length === 8) return this.text(deadlocked ? 'last-move.deadlocked' : 'last-move');
    return deadlocked ? this.text('deadlocked') : '';
  }

  /**
   * @param {Step<GameEvent>} step
   * @param {View} end
   */
  remarkOn({ events }, { losingMove, moves }) {
    const isIt = events.some((event) => event.type === 'placed' && event.cell === losingMove);
    if (!isIt || losingMove === undefined) return undefined;
    const movesUpToIt = moves.slice(0, moves.indexOf(losingMove) + 1).join();
    return {
      text: this.text('losing-move'),
      show: () => {
        this.picture.flaw = { verdict: 'losing', after: movesUpToIt };
        this.picture.stage.redraw();
      },
    };
  }

  update(animated = true) {
    const { state } = this.host.room;
    const offered = !this.over && typeof state?.seat === 'number' && COACHED_MODES.includes(state.mode);
    if (!offered) this.coachSwitch.remove();
    else if (!this.coachSwitch.isConnected) this.host.tools.append(this.coachSwitch);
    this.coachSwitch.setAttribute('aria-checked', String(this.coached));
    this.picture.advice = offered && this.coached && this.seatToPlay() !== null ? adviceAfter(this.moves) : new Map();
    super.update(animated);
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
    const advice = this.picture.advice.get(cell);
    return advice ? this.text(`cell.${advice}`) : super.contentOf(cell);
  }
}
