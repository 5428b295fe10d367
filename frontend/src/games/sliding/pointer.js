import { clamp01 } from '../../core/stage/easing.js';
import { PITCH } from './art.js';
import { blankOf, cellMoving, directionOf, lineTo } from './position.js';
import { preferences } from './preferences.js';

/** @import { Point } from '../../core/stage/input.js' */
/** @import { Board } from './board.js' */

/**
 * @typedef {object} Mover
 * @property {() => boolean} canMove
 * @property {(cell: number, atOnce?: boolean) => void} slide
 */

/** A press that strays less than this share of the board's width is a tap. */
const TAP_SHARE = 0.05;
/** A dragged tile goes the rest of its way by itself from this share of it. */
const COMMIT_SHARE = 0.5;

/** Turns taps, drags, swipes and hovering into slides. */
export class Pointer {
  /**
   * @param {Board} board
   * @param {Mover} mover
   */
  constructor(board, mover) {
    this.board = board;
    this.mover = mover;
    /** @type {{ cell: number, from: Point } | null} */
    this.grip = null;
    /** @type {Point | null} under hover control, where the pointer has led the blank to */
    this.trail = null;
    /** @type {{ id: number, at: Point } | null} the pointer that was pressed last, until it lifts */
    this.pressed = null;
    this.listen();
  }

  /** A second thumb often lands before the first has lifted. It then ends the first one's gesture, and begins its own. */
  listen() {
    const { stage } = this.board;
    stage.canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      if (this.pressed) this.release(this.pressed.at);
      stage.canvas.setPointerCapture(event.pointerId);
      this.pressed = { id: event.pointerId, at: stage.pointOf(event) };
      this.press(this.pressed.at);
    });
    stage.canvas.addEventListener('pointermove', (event) => {
      const at = stage.pointOf(event);
      if (event.pointerId === this.pressed?.id) this.pressed.at = at;
      else if (this.pressed || event.pointerType === 'touch') return;
      if (this.grip) this.drag(this.grip, at);
      else this.hover(at);
    });
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
      stage.canvas.addEventListener(type, (event) => {
        if (event.pointerId !== this.pressed?.id) return;
        this.pressed = null;
        if (type === 'pointerup') this.release(stage.pointOf(event));
        else this.drop();
      });
    }
    stage.canvas.addEventListener('pointerleave', () => this.pressed || this.drop());
  }

  /** Forgets the gesture, as when the board changes under it. */
  drop() {
    this.grip = null;
    this.trail = null;
    this.board.letGo();
  }

  /** @param {number | null} cell */
  canSlide(cell) {
    return cell !== null && this.mover.canMove() && lineTo(this.board.position, cell).length > 0;
  }

  /** @param {Point} point */
  hover(point) {
    const { board, trail } = this;
    const cell = board.cellAt(point);
    board.stage.canvas.style.cursor = this.canSlide(cell) ? 'pointer' : '';
    if (!preferences.hover || !this.mover.canMove()) return;
    if (trail || cell === blankOf(board.position)) this.trail = point;
    if (!trail) return;
    // A fast hand crosses several cells between two events.
    const steps = Math.ceil((8 * Math.hypot(point.x - trail.x, point.y - trail.y)) / PITCH);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const crossed = board.cellAt({
        x: trail.x + (point.x - trail.x) * share,
        y: trail.y + (point.y - trail.y) * share,
      });
      if (crossed !== null && this.canSlide(crossed)) this.mover.slide(crossed, true);
    }
  }

  /** @param {Point} point */
  press(point) {
    const cell = this.board.cellAt(point);
    if (cell === null || !this.mover.canMove()) return;
    this.trail = preferences.hover && cell === blankOf(this.board.position) ? point : null;
    if (this.trail) return;
    this.grip = { cell, from: point };
    this.board.hold(cell, 0);
  }

  /** @type {(grip: { cell: number, from: Point }, point: Point) => void} */
  drag({ cell, from }, point) {
    const { rows, cols } = directionOf(this.board.position, cell);
    const share = clamp01(((point.x - from.x) * cols + (point.y - from.y) * rows) / PITCH);
    this.board.hold(cell, share);
    if (share < COMMIT_SHARE || !this.canSlide(cell)) return;
    this.drop();
    this.mover.slide(cell);
  }

  /** @param {Point} point */
  release(point) {
    const { grip, board } = this;
    if (!grip) return;
    this.drop();
    const [x, y] = [point.x - grip.from.x, point.y - grip.from.y];
    const swipe = Math.abs(x) > Math.abs(y) ? { rows: 0, cols: Math.sign(x) } : { rows: Math.sign(y), cols: 0 };
    const way = directionOf(board.position, grip.cell);
    const isTap = Math.hypot(x, y) < board.tray.width * TAP_SHARE;
    const isPush = this.canSlide(grip.cell) && way.rows === swipe.rows && way.cols === swipe.cols;
    const cell = isTap || isPush ? grip.cell : cellMoving(board.position, swipe);
    if (cell !== null && cell !== blankOf(board.position)) this.mover.slide(cell);
  }
}
