import { ARROWS, followKeys, followPointer } from '../../../core/stage/input.js';
import { CELL } from '../art/paths.js';
import { sound } from '../audio.js';
import { areNeighbours, neighbour } from '../run.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Picture } from './picture.js' */

/**
 * @typedef {object} Wishes
 * @property {() => boolean} touched on any input; false if it is to do nothing more
 * @property {(from: number, to: number) => void} swap
 * @property {(cell: number) => void} strike with the hammer
 * @property {(cell: number) => void} refused the cell holds nothing that can move
 * @property {() => void} changed the selection, or whether the hammer is raised
 * @property {() => void} enterBoard with the keyboard
 */

const SWIPE_DISTANCE = CELL * 0.3;

/** Reads clicks, drags, swipes and keys as swaps and hammer blows. */
export class Gestures {
  /**
   * @param {Picture} picture
   * @param {Wishes} wishes
   */
  constructor(picture, wishes) {
    this.picture = picture;
    this.wishes = wishes;
    this.aiming = false;
    /** @type {{ cell: number, at: Point, waits: boolean } | null} */
    this.held = null;
    followPointer(picture.stage, {
      hover: (point) => this.hover(point),
      press: (point) => this.press(point),
      drag: (point) => this.drag(point),
      release: (point) => {
        this.drag(point);
        if (this.held?.waits) this.choose(this.held.cell);
        this.held = null;
      },
      leave: () => Object.assign(this, { held: null }),
    });
    // Before the mirror, which would only move its cursor.
    picture.stage.frame.addEventListener('keydown', (event) => this.steer(event), { capture: true });
    followKeys(({ key }) => {
      if (key === 'Escape') {
        // With nothing to put down, the key is the menu's.
        const isHolding = this.aiming || picture.marks.selected !== null;
        wishes.touched();
        this.aim(false);
        return isHolding;
      }
      if (ARROWS[key]) wishes.enterBoard();
      return key in ARROWS;
    });
  }

  /** @param {boolean} aiming */
  aim(aiming) {
    this.aiming = aiming;
    this.select(null);
  }

  /** @param {number | null} cell */
  select(cell) {
    this.held = null;
    this.picture.marks.selected = cell;
    this.picture.stage.redraw();
    this.wishes.changed();
  }

  /**
   * A click, a tap or Enter on a cell.
   * @param {number} cell
   */
  choose(cell) {
    const { run, marks } = this.picture;
    const { selected } = marks;
    const { hole, ice, chain, piece } = run.cells[cell];
    const isBare = hole || (run.riddle && !piece && !ice);
    if (isBare || (cell === selected && !this.aiming)) this.select(null);
    else if (this.aiming) {
      this.aim(false);
      this.wishes.strike(cell);
    } else if (selected !== null && areNeighbours(run, selected, cell)) this.swap(selected, cell);
    else if (ice || chain) this.wishes.refused(cell);
    else {
      sound('select');
      this.select(cell);
    }
  }

  /**
   * @param {number} from
   * @param {number | null} to null beyond the edge
   */
  swap(from, to) {
    this.select(null);
    if (to === null) this.wishes.refused(from);
    else this.wishes.swap(from, to);
  }

  /** @param {Point} point */
  hover(point) {
    const cell = this.picture.cellAt(point);
    const pointer = cell !== null && this.picture.run.cells[cell]?.piece ? 'pointer' : '';
    this.picture.stage.canvas.style.cursor = this.aiming ? 'crosshair' : pointer;
  }

  /** @param {Point} at */
  press(at) {
    const cell = this.picture.cellAt(at);
    if (!this.wishes.touched() || cell === null) return;
    const { run, marks } = this.picture;
    // A press that would deselect or swap does so only on release, for it may yet become a swipe.
    const waits = marks.selected !== null && (cell === marks.selected || areNeighbours(run, marks.selected, cell));
    if (!waits) this.choose(cell);
    if (waits || cell === marks.selected) this.held = { cell, at, waits };
  }

  /** @param {Point} point */
  drag({ x, y }) {
    if (!this.held) return;
    const { cell, at } = this.held;
    const [dx, dy] = [x - at.x, y - at.y];
    if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return;
    const way = Math.abs(dx) > Math.abs(dy) ? { rows: 0, cols: Math.sign(dx) } : { rows: Math.sign(dy), cols: 0 };
    this.swap(cell, neighbour(this.picture.run, cell, way));
  }

  /**
   * With a gem selected, an arrow swaps it that way.
   * @param {KeyboardEvent} event
   */
  steer(event) {
    const { selected } = this.picture.marks;
    const way = ARROWS[event.key];
    if (way && selected !== null && this.wishes.touched())
      this.swap(selected, neighbour(this.picture.run, selected, way));
  }
}
