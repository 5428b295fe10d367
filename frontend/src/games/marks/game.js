import { boot } from '../../core/boot.js';
import { chime, cues } from '../../core/stage/cues.js';
import { haptics } from '../../core/stage/haptics.js';
import { ARROWS, followKeys, followPointer } from '../../core/stage/input.js';
import { Mirror } from '../../core/stage/mirror.js';
import { playEffect } from '../../core/stage/sound.js';
import { errorText, t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { Company } from './company.js';
import { MARKS } from './threes.js';

/** @import { Ending, GameView, Host, Moment } from '../../core/contract.js' */
/** @import { Result, Snapshot, Step } from '../../core/net/wire.js' */
/** @import { Script } from './company.js' */
/** @import { MarkPicture } from './picture.js' */

/** @typedef {{ turn: number | null, moves: number[], lines: number[][], losingMove?: number }} View */

/**
 * @typedef {{ type: 'placed', seat: number, cell: number }
 *   | { type: 'lined', lines: number[][] }
 *   | { type: 'taken-back', cells: number[] }
 *   | { type: 'chose', seat: number, colour: string }
 *   | { type: 'board-closed', board: number, winner: number | null }} GameEvent
 */

const PAUSE_BEFORE_ENDING_MS = 350;

/**
 * What tic-tac-toe, Ultimate and Gomoku share. All that is shown follows from one list of moves: those that the server
 * has confirmed, and then those still on their way.
 * @template {MarkPicture} Picture
 * @implements {GameView<View, GameEvent>}
 */
export class MarkGame {
  /**
   * @param {Host} host
   * @param {Picture} picture
   * @param {{ name: string, badges: URL[], sound: (seat: number) => void, script: Script }} game its texts start with its name
   */
  constructor(host, picture, game) {
    this.host = host;
    this.picture = picture;
    this.game = host.isRival ? { ...game, sound() {} } : game;
    this.company = new Company(host, game.script);
    this.roomId = '';
    /** @type {number[]} */
    this.moves = [];
    this.confirmed = 0;
    this.over = true;
    /** @type {Moment | null} what an analysis shows in place of the end */
    this.moment = null;
    /** @type {number[][]} */
    this.lines = [];
    /** @type {{ cell: number | null, pressed: boolean }} */
    this.pointer = { cell: null, pressed: false };
    const { side, GRID, cellAt } = picture.layout;
    this.mirror = new Mirror(picture.stage, {
      label: this.text('grid'),
      rows: side,
      cols: side,
      area: GRID,
      activate: (cell) => this.place(cell),
      focus: (cell) => {
        picture.focusCell = cell;
        this.point(cell, false);
      },
    });
    followPointer(picture.stage, {
      hover: (point) => this.point(cellAt(point), false),
      press: (point) => this.point(cellAt(point), true),
      drag: (point) => this.point(cellAt(point), true),
      leave: () => this.point(null, false),
      release: (point) => this.release(cellAt(point)),
    });
    if (!host.isRival) followKeys((event) => this.press(event));
  }

  /** @param {Snapshot<View>} snapshot */
  reset({ room, view }) {
    const sameRoom = room === this.roomId;
    this.picture.timeline.advance(Number.POSITIVE_INFINITY);
    this.picture.particles.clear();
    if (!sameRoom) Object.assign(this, { moves: [], moment: null });
    this.roomId = room;
    this.over = view.turn === null;
    this.confirm(view.moves);
    this.lines = view.lines;
    this.picture.showLines(this.moment ? [] : view.lines);
    this.update(sameRoom);
  }

  /** @param {Step<GameEvent>} step */
  apply({ events }) {
    const said = [];
    for (const event of events) {
      const known = this.moves.slice(0, this.confirmed);
      if (event.type === 'placed') {
        if (this.moves[known.length] !== event.cell) this.land(known.length % 2);
        this.confirm([...known, event.cell]);
        this.update();
        said.push(this.text('placed', ...this.placeOf(event.cell), this.nameOf(known.length % 2)));
      } else if (event.type === 'taken-back') {
        this.confirm(known.slice(0, -event.cells.length));
        playEffect({ hz: 620, toHz: 300, ms: 220, wave: 'triangle', gain: 0.2, attackMs: 40 });
        said.push(...event.cells.map((cell) => this.text('taken-back', ...this.placeOf(cell))));
      } else if (event.type === 'lined') {
        const lost = boot.seating !== 'one-screen' && this.host.room.state?.seat === this.seatAfter(known.length);
        this.lines = event.lines;
        this.picture.strike(event.lines, !lost);
      } else if (event.type === 'finished') {
        this.over = true;
        this.confirm(known);
        this.picture.timeline.queue({ ms: PAUSE_BEFORE_ENDING_MS });
      } else {
        said.push(...this.tell(/** @type {GameEvent} */ (event)));
      }
    }
    if (said.length > 0) this.host.announce(said.join('. '));
    this.update();
  }

  settled() {
    return this.picture.timeline.settled();
  }

  turn() {
    return this.over || boot.seating === 'solo' ? null : this.seatAfter(this.moves.length);
  }

  /** @param {number} seat */
  hasMoved(seat) {
    return this.confirmed > seat;
  }

  /** @param {number} seat */
  badge(seat) {
    return this.game.badges[seat].href;
  }

  /**
   * @param {Result} result
   * @returns {Ending}
   */
  ending(result) {
    return { ...this.verdict(result), celebrate: (show) => this.company.celebrate(show, (seat) => this.sideOf(seat)) };
  }

  /**
   * @param {Result} result
   * @returns {Ending} its words
   */
  verdict({ reason }) {
    if (reason === 'line') return { detail: this.text('end.line') };
    return reason === 'draw' && !this.canPlayOn() ? { detail: this.text('end.draw') } : {};
  }

  /** @param {Moment | null} moment */
  review(moment) {
    const { picture } = this;
    this.moment = moment;
    picture.showLines(moment && moment.count < this.moves.length ? [] : this.lines);
    this.update(false);
  }

  /** @param {{ cell: number }} command */
  showHint({ cell }) {
    if (this.seatToPlay() === null || !this.isOpen(cell)) return;
    this.picture.showHint(cell);
    chime('E6 A6', 80);
    this.host.announce(this.text('hint', ...this.placeOf(cell)));
    this.update();
  }

  /**
   * Unconfirmed moves stay on the screen only while the server's moves agree with them.
   * @param {number[]} moves
   */
  confirm(moves) {
    const expected = moves.length >= this.confirmed && moves.every((cell, index) => cell === this.moves[index]);
    if (this.over || !expected) this.moves = [...moves];
    this.confirmed = moves.length;
  }

  /** The seat that a click would play for just now, if any. */
  seatToPlay() {
    const { state } = this.host.room;
    const turn = this.seatAfter(this.moves.length);
    if (this.over || state?.status !== 'playing' || state.seat === null) return null;
    return boot.seating === 'one-screen' || turn === state.seat ? turn : null;
  }

  /** @param {number} cell */
  async place(cell) {
    const { room } = this.host;
    if (room.state?.status !== 'playing') return;
    const seat = this.seatToPlay();
    if (seat === null) return this.refuse(cell, errorText(room.state.seat === null ? 'not-seated' : 'not-your-turn'));
    if (!this.isOpen(cell)) return this.refuse(cell, this.whyNot(cell));
    const { roomId } = this;
    const index = this.moves.length;
    this.moves = [...this.moves, cell];
    this.land(index % 2);
    this.update();
    const refusal = await room.play({ type: 'place', cell }, { chained: true });
    if (roomId !== this.roomId) return;
    if (index >= this.confirmed && this.moves[index] === cell) this.moves = this.moves.slice(0, index);
    if (refusal && !this.marks.has(cell)) this.refuse(cell, errorText(refusal.code));
    this.update();
  }

  /** @param {number} side whose piece is set down */
  land(side) {
    this.game.sound(side);
    this.company.troupe?.hop(side);
    if (typeof this.host.room.state?.seat === 'number' && !this.host.room.past) haptics.tap();
  }

  /**
   * @param {number} cell
   * @param {string} reason empty when the board itself shows why
   */
  refuse(cell, reason) {
    this.picture.refuse(cell);
    cues.refused();
    haptics.refused();
    if (reason) toast(reason);
    else this.host.announce(this.describe(cell));
  }

  /**
   * @param {number | null} cell
   * @param {boolean} pressed
   */
  point(cell, pressed) {
    this.pointer = { cell, pressed };
    const seat = this.seatToPlay();
    const playable = cell !== null && seat !== null && this.isOpen(cell);
    this.picture.ghost = playable ? { cell, seat: this.moves.length % 2, pressed } : null;
    this.picture.stage.canvas.style.cursor = playable ? 'pointer' : '';
    this.picture.stage.redraw();
  }

  update(animated = true) {
    const { picture, moment } = this;
    const moves = this.moves.slice(0, moment?.count);
    picture.show(moves, this.over ? null : moves.length % 2, animated);
    const hasLine = this.lines.length > 0 && moves.length === this.moves.length;
    this.company.follow(this.over ? null : moves.length % 2, hasLine ? (moves.length - 1) % 2 : null);
    picture.isNumbered = moment !== null;
    const isFlawed = moment !== null && moment.verdict !== 'good';
    if (this.over) picture.hint = isFlawed ? { cell: moment.best, ripple: 1 } : null;
    if (!this.host.room.past) picture.flaw = isFlawed ? { verdict: moment.verdict, after: moves.join() } : null;
    this.mirror.describe((cell) => this.describe(cell));
    this.point(this.pointer.cell, this.pointer.pressed);
    this.host.refresh();
  }

  /**
   * @param {string} key
   * @param {...(string | number)} values
   */
  text(key, ...values) {
    return t(`${this.game.name}.${key}`, ...values);
  }

  get marks() {
    return this.picture.standingAfter(this.moves.slice(0, this.moment?.count));
  }

  // A game may override the methods below.

  /** @param {number} count of moves */
  seatAfter(count) {
    return count % 2;
  }

  /** @param {number} seat */
  sideOf(seat) {
    return seat;
  }

  /** @param {number | null} cell */
  release(cell) {
    if (cell !== null) this.place(cell);
    this.point(null, false);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it used the key
   */
  press({ key }) {
    if (ARROWS[key]) this.mirror.focus();
    return Boolean(ARROWS[key]);
  }

  /** @param {number} cell */
  isOpen(cell) {
    return !this.marks.has(cell);
  }

  /** A draw with a move left was agreed. */
  canPlayOn() {
    return this.mirror.buttons.some((_, cell) => this.isOpen(cell));
  }

  /** @param {number} _cell */
  whyNot(_cell) {
    return '';
  }

  /**
   * @param {GameEvent} _event any other
   * @returns {string[]} what to say of it
   */
  tell(_event) {
    return [];
  }

  /**
   * @param {number} cell
   * @returns {(string | number)[]} the first values of a text about it
   */
  placeOf(cell) {
    const { side } = this.picture.layout;
    return [Math.floor(cell / side) + 1, (cell % side) + 1];
  }

  /** @param {number} seat */
  nameOf(seat) {
    return MARKS[seat];
  }

  /** @param {number} cell */
  contentOf(cell) {
    const move = this.marks.get(cell);
    if (move !== undefined) return this.nameOf(move % 2);
    return this.text(cell === this.picture.hint?.cell ? 'cell.hinted' : 'cell.empty');
  }

  /** @param {number} cell */
  describe(cell) {
    return this.text('cell', ...this.placeOf(cell), this.contentOf(cell));
  }
}
