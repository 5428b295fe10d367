import { askSolver } from '../../features/slidingsolver/solver.js';
import { blankOf, lineTo } from './position.js';

/** @import { Position } from './position.js' */

/** A longer way would not fit a request, and the solver's own is far shorter. */
const LONGEST_KNOWN = 5000;

/** Keeps a solution up to date with the player's moves, so that each hint is nearer to the end than the last. */
export class Guide {
  constructor() {
    /** @type {number[]} the cells to slide from the position that `tiles` names */
    this.cells = [];
    this.tiles = '';
    this.optimal = false;
    this.hasStrayed = false;
  }

  /**
   * @param {Position} before
   * @param {number} cell
   * @param {Position} after
   */
  follow(before, cell, after) {
    if (this.tiles !== before.tiles.join() || this.cells.length > LONGEST_KNOWN) return;
    let blank = blankOf(before);
    for (const moved of lineTo(before, cell)) {
      this.hasStrayed ||= this.cells[0] !== moved;
      this.cells = this.cells[0] === moved ? this.cells.slice(1) : [blank, ...this.cells];
      blank = moved;
    }
    this.tiles = after.tiles.join();
  }

  /** @param {Position} position */
  async wayFrom({ rows, cols, tiles }) {
    const isKnown = this.tiles === tiles.join();
    if (!isKnown || this.hasStrayed) {
      const { cells, optimal } = await askSolver({ rows, cols, tiles, known: isKnown ? this.cells : [] });
      Object.assign(this, { cells, optimal, tiles: tiles.join(), hasStrayed: false });
    }
    return { cells: this.cells, optimal: this.optimal };
  }
}
