import { toast } from '../../core/ui/toast.js';
import { MarkGame } from '../marks/game.js';
import { clack, tick } from './audio.js';
import { coordinatesOf } from './layout.js';
import { Picture } from './picture.js';
import { Puzzle } from './puzzle.js';
import { Swap2, startColourChoice } from './swap2.js';

/** @import { Result, Snapshot } from '../../core/net/wire.js' */
/** @import { GameEvent, View as MarkView } from '../marks/game.js' */
/** @typedef {MarkView & { exactlyFive?: boolean, swap2?: { blackSeat: number | null, stones: number | null }, winIn?: number }} View */
/** @import { Host } from '../../core/contract.js' */

export { tune } from './audio.js';

const script = { cast: () => import('./cast.js'), scenes: () => import('./scenes.js') };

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
    super(host, new Picture(host.table), { name: 'gomoku', badges, sound: clack, script });
    /** @type {{ cell: number, moves: number[] } | null} an aim lasts as long as the position it was taken in */
    this.aim = null;
    this.byFinger = false;
    this.exactlyFive = false;
    /** @type {Swap2 | undefined} */
    this.swap2 = undefined;
    /** @type {Puzzle | undefined} */
    this.puzzle = undefined;
    this.offerColours = startColourChoice(host);
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove'])) {
      const notice = (/** @type {PointerEvent} */ event) => {
        this.byFinger = event.pointerType === 'touch';
      };
      host.table.addEventListener(type, notice, { capture: true });
    }
  }

  /** @param {Snapshot<View>} snapshot */
  reset(snapshot) {
    const { view } = snapshot;
    this.exactlyFive = Boolean(view.exactlyFive);
    this.swap2 = view.swap2 && new Swap2(view.swap2);
    if (view.winIn) this.puzzle ??= new Puzzle(this.host);
    this.puzzle?.reset(view);
    super.reset(snapshot);
  }

  /** @param {GameEvent | { type: 'resumed', gapMs: number }} event */
  tell(event) {
    if (event.type === 'resumed' && this.puzzle) this.puzzle.task.startedAt += event.gapMs;
    if (event.type !== 'chose') return [];
    this.swap2 = new Swap2({
      blackSeat: event.colour === 'black' ? event.seat : 1 - event.seat,
      stones: this.confirmed,
    });
    return [this.text(`took.${event.colour}`)];
  }

  update(animated = true) {
    this.offerColours(this.seatToPlay() !== null && Boolean(this.swap2?.mayChoose(this.moves.length)));
    this.puzzle?.show(this.moves.length);
    super.update(animated);
  }

  /** @param {number} count */
  seatAfter(count) {
    return this.swap2?.seatAfter(count) ?? super.seatAfter(count);
  }

  /** @param {number} seat */
  hasMoved(seat) {
    const { swap2, confirmed } = this;
    return swap2 ? confirmed > swap2.stones + Number(seat !== swap2.seatAfter(swap2.stones)) : super.hasMoved(seat);
  }

  /** @param {number} seat */
  badge(seat) {
    return this.swap2?.blackSeat === null ? '' : super.badge(this.sideOf(seat));
  }

  /** @param {number} seat */
  sideOf(seat) {
    return (seat + (this.swap2?.blackSeat ?? 0)) % 2;
  }

  /** @param {number} cell */
  isOpen(cell) {
    return super.isOpen(cell) && !this.swap2?.mustChoose(this.moves.length);
  }

  whyNot() {
    return this.swap2?.mustChoose(this.moves.length) ? this.swap2.note(this.moves.length, true) : '';
  }

  /** @param {{ cell: number, colour?: string }} command */
  showHint(command) {
    if (command.colour) toast(this.text(`take.${command.colour}`));
    else super.showHint(command);
  }

  get aimedCell() {
    return this.byFinger && this.aim?.moves === this.moves && !this.over ? this.aim.cell : null;
  }

  note() {
    if (this.aimedCell !== null) return this.text('tap-again');
    const { state } = this.host.room;
    // Against the house, the page says what is at stake.
    if (state?.seat === null || this.puzzle || (state?.mode === 'house' && !state.moves.includes(0))) return '';
    return (
      this.swap2?.note(this.moves.length, this.seatToPlay() !== null) ||
      this.text(this.exactlyFive ? 'goal.exactly' : 'goal')
    );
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
  verdict(result) {
    if (this.puzzle) return this.puzzle.ending(result);
    const longest = Math.max(...this.picture.lines.map((line) => line.length));
    return longest > 5 ? { detail: this.text('end.long-line', longest) } : super.verdict(result);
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
