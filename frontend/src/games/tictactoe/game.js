import { boot } from '../../boot.js';
import { cues } from '../../stage/cues.js';
import { ARROWS, followKeys, followPointer } from '../../stage/input.js';
import { Mirror } from '../../stage/mirror.js';
import { errorText, t } from '../../ui/texts.js';
import { toast } from '../../ui/toast.js';
import { knock } from './audio.js';
import { cellAt, GRID } from './layout.js';
import { Picture } from './picture.js';

/** @import { GameView, Host } from '../contract.js' */
/** @import { Result, Snapshot, Step } from '../../net/wire.js' */

/** @typedef {{ board: string, turn: number | null, moves: number[], lastCell: number | null, lines: number[][], deadlocked: boolean }} View */

/**
 * @typedef {{ type: 'placed', seat: number, cell: number }
 *   | { type: 'lined', lines: number[][] }
 *   | { type: 'taken-back', cells: number[] }
 *   | { type: 'deadlocked' }} GameEvent
 */

export { tune } from './audio.js';

const MARKS = 'XO';
const PAUSE_BEFORE_ENDING_MS = 350;

/** @param {number} cell */
const placeOf = (cell) => [Math.floor(cell / 3) + 1, (cell % 3) + 1];

/** @param {Host} host */
export const mount = (host) => new TicTacToe(host);

/** @implements {GameView<View, GameEvent>} */
class TicTacToe {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.picture = new Picture(host.table);
    this.roomId = '';
    /** @type {View} as the server has confirmed it */
    this.view = { board: '.........', turn: null, moves: [], lastCell: null, lines: [], deadlocked: false };
    /** @type {Map<number, number>} the seat of each mark that is shown and not yet confirmed */
    this.pending = new Map();
    /** @type {{ cell: number | null, pressed: boolean }} */
    this.pointer = { cell: null, pressed: false };
    this.mirror = new Mirror(this.picture.stage, {
      label: t('tictactoe.grid'),
      rows: 3,
      cols: 3,
      area: GRID,
      activate: (cell) => this.place(cell),
      focus: (cell) => {
        this.picture.focusCell = cell;
        this.point(cell, false);
      },
    });
    followPointer(this.picture.stage, {
      hover: (point) => this.point(cellAt(point), false),
      press: (point) => this.point(cellAt(point), true),
      drag: (point) => this.point(cellAt(point), true),
      leave: () => this.point(null, false),
      release: (point) => {
        const cell = cellAt(point);
        if (cell !== null) this.place(cell);
        this.point(null, false);
      },
    });
    followKeys(({ key, code }) => {
      // A numeric keypad has its 7 at the top left.
      const digits = code.startsWith('Numpad') ? '789456123' : '123456789';
      if (key.length === 1 && digits.includes(key)) this.place(digits.indexOf(key));
      else if (ARROWS[key]) this.mirror.focus();
      else return false;
      return true;
    });
  }

  /** @param {Snapshot<View>} snapshot */
  reset({ room, view }) {
    const sameRoom = room === this.roomId;
    if (!sameRoom) {
      this.picture.timeline.advance(Number.POSITIVE_INFINITY);
      this.pending.clear();
    }
    this.roomId = room;
    this.view = view;
    this.picture.hintCell = null;
    for (let cell = 0; cell < 9; cell++) {
      const seat = MARKS.indexOf(view.board[cell]);
      // A mark that is being resent stays on the screen.
      if (seat < 0 && this.pending.has(cell)) continue;
      this.pending.delete(cell);
      if (this.picture.pieces.get(cell)?.seat === seat) continue;
      this.picture.remove(cell);
      if (seat >= 0) this.picture.add(cell, seat, sameRoom);
    }
    this.picture.showLines(view.lines);
    this.update();
  }

  /** @param {Step<GameEvent>} step */
  apply({ events }) {
    const { view, picture } = this;
    for (const event of events) {
      if (event.type === 'placed') {
        const { cell, seat } = event;
        view.board = view.board.slice(0, cell) + MARKS[seat] + view.board.slice(cell + 1);
        Object.assign(view, { turn: 1 - seat, lastCell: cell, moves: [...view.moves, cell] });
        if (this.pending.get(cell) !== seat) this.show(cell, seat);
        this.pending.delete(cell);
        this.host.announce(t('tictactoe.placed', ...placeOf(cell), MARKS[seat]));
      } else if (event.type === 'taken-back') {
        const moves = view.moves.slice(0, -event.cells.length);
        const board = [...view.board].map((mark, cell) => (moves.includes(cell) ? mark : '.')).join('');
        Object.assign(view, {
          board,
          moves,
          turn: moves.length % 2,
          lastCell: moves[moves.length - 1] ?? null,
          deadlocked: false,
        });
        for (const cell of event.cells) picture.remove(cell);
        picture.hintCell = null;
      } else if (event.type === 'lined') {
        const { state } = this.host.room;
        picture.strike(event.lines, boot.seating === 'one-screen' || state?.seat !== view.turn);
      } else if (event.type === 'deadlocked') {
        view.deadlocked = true;
      } else if (event.type === 'finished') {
        view.turn = null;
        picture.timeline.queue({ ms: PAUSE_BEFORE_ENDING_MS });
      }
    }
    this.update();
  }

  /** @param {{ cell: number }} command */
  showHint({ cell }) {
    this.picture.hintCell = cell;
    this.picture.stage.redraw();
  }

  settled() {
    return this.picture.timeline.settled();
  }

  /** Counts the marks that are still on their way. */
  turn() {
    return this.view.turn === null ? null : (this.view.turn + this.pending.size) % 2;
  }

  note() {
    const { board, deadlocked } = this.view;
    const isLast = board.split('.').length - 1 - this.pending.size === 1;
    if (isLast) return t(deadlocked ? 'tictactoe.last-move.deadlocked' : 'tictactoe.last-move');
    return deadlocked ? t('tictactoe.deadlocked') : '';
  }

  /** @param {number} seat */
  badge(seat) {
    return new URL(seat === 0 ? 'x.svg' : 'o.svg', import.meta.url).href;
  }

  /** @param {Result} result */
  ending({ reason }) {
    return reason === 'line' || reason === 'draw' ? { detail: t(`tictactoe.end.${reason}`) } : {};
  }

  /** The seat that a click would play for just now, if any. */
  seatToPlay() {
    const { state } = this.host.room;
    const turn = this.turn();
    if (state?.status !== 'playing' || state.seat === null) return null;
    return boot.seating === 'one-screen' || turn === state.seat ? turn : null;
  }

  /** @param {number} cell */
  async place(cell) {
    const { room } = this.host;
    const seat = this.seatToPlay();
    if (room.state?.status !== 'playing') return;
    if (seat === null) return this.refuse(cell, room.state.seat === null ? 'not-seated' : 'not-your-turn');
    if (this.picture.pieces.has(cell)) return this.refuse(cell, null);
    const { roomId } = this;
    this.pending.set(cell, seat);
    this.show(cell, seat);
    this.update();
    const refusal = await room.play({ type: 'place', cell }, { chained: true });
    if (!refusal || roomId !== this.roomId || !this.pending.delete(cell)) return;
    this.picture.remove(cell);
    this.refuse(cell, refusal.code);
    this.update();
  }

  /**
   * @param {number} cell
   * @param {number} seat
   */
  show(cell, seat) {
    this.picture.add(cell, seat, true);
    this.picture.hintCell = null;
    knock(seat);
  }

  /**
   * @param {number} cell
   * @param {string | null} code null when the board itself shows why
   */
  refuse(cell, code) {
    this.picture.refuse(cell);
    cues.refused();
    if (code) toast(errorText(code));
    else this.host.announce(this.describe(cell));
  }

  /**
   * @param {number | null} cell
   * @param {boolean} pressed
   */
  point(cell, pressed) {
    this.pointer = { cell, pressed };
    const seat = this.seatToPlay();
    const playable = cell !== null && seat !== null && !this.picture.pieces.has(cell);
    this.picture.ghost = playable ? { cell, seat, pressed } : null;
    this.picture.stage.canvas.style.cursor = playable ? 'pointer' : '';
    this.picture.stage.redraw();
  }

  /** @param {number} cell */
  describe(cell) {
    const piece = this.picture.pieces.get(cell);
    return t('tictactoe.cell', ...placeOf(cell), piece ? MARKS[piece.seat] : t('tictactoe.cell.empty'));
  }

  update() {
    this.picture.lastCell = [...this.pending.keys()].pop() ?? this.view.lastCell;
    this.mirror.describe((cell) => this.describe(cell));
    this.point(this.pointer.cell, this.pointer.pressed);
    this.host.refresh();
  }
}
