import { easeInOut, easeOut, wobble } from '../../stage/easing.js';
import { Particles } from '../../stage/particles.js';
import { shadow } from '../../stage/shapes.js';
import { prefersStillness, Stage } from '../../stage/stage.js';
import { GOLD, markPath, PIECE_COLOURS, paintPiece, paintTray, wellPath } from './art.js';
import { centreOf, SIZE, WELL } from './layout.js';

/** @import { Pen } from '../../stage/stage.js' */

/** @typedef {{ cell: number, seat: number, drawn: number, scale: number, alpha: number }} Piece */

const MARK_MS = 180;
const LINE_MS = 400;
const PIECE_SIZE = { width: WELL, height: WELL };

/** The board as it looks just now, which may be a little ahead of the server or behind it. */
export class Picture {
  /** @param {HTMLElement} container */
  constructor(container) {
    this.stage = new Stage(container, SIZE, (pen) => this.draw(pen));
    this.timeline = this.stage.timeline;
    this.particles = new Particles(this.stage);
    /** @type {Map<number, Piece>} */
    this.pieces = new Map();
    /** @type {Set<Piece>} */
    this.leaving = new Set();
    /** @type {{ cell: number, seat: number, pressed: boolean } | null} */
    this.ghost = null;
    /** @type {number | null} */
    this.lastCell = null;
    /** @type {number | null} */
    this.focusCell = null;
    /** @type {number | null} */
    this.hintCell = null;
    /** @type {number[][]} */
    this.lines = [];
    this.linesDrawn = 1;
    this.refusal = { cell: -1, left: 0 };
  }

  /**
   * @param {number} cell
   * @param {number} seat
   * @param {boolean} animated
   */
  add(cell, seat, animated) {
    const piece = { cell, seat, drawn: animated ? 0 : 1, scale: 1, alpha: 1 };
    this.pieces.set(cell, piece);
    this.stage.redraw();
    if (!animated) return;
    this.timeline.play({ ms: MARK_MS, update: (share) => Object.assign(piece, { drawn: 0.08 + 0.92 * share }) });
    this.bounce(piece, 0.09, MARK_MS * 0.6);
  }

  /** @param {number} cell */
  remove(cell) {
    const piece = this.pieces.get(cell);
    if (!piece) return;
    this.pieces.delete(cell);
    this.leaving.add(piece);
    this.timeline.play({
      ms: 220,
      update: (share) =>
        Object.assign(piece, { alpha: 1 - share, scale: prefersStillness() ? 1 : 1 - 0.6 * easeOut(share) }),
      end: () => this.leaving.delete(piece),
    });
  }

  /** @param {number[][]} lines */
  showLines(lines) {
    this.lines = lines;
    this.linesDrawn = 1;
    this.stage.redraw();
  }

  /**
   * @param {number[][]} lines
   * @param {boolean} festive false for the player who lost
   */
  strike(lines, festive) {
    this.lines = lines;
    this.linesDrawn = 0;
    this.timeline.queue({ ms: MARK_MS });
    this.timeline.queue({
      ms: LINE_MS,
      start: () => {
        for (const [index, cell] of lines.flat().entries()) this.cheer(cell, ((index % 3) * LINE_MS) / 2.5, festive);
      },
      update: (share) => Object.assign(this, { linesDrawn: easeInOut(share) }),
    });
  }

  /** @param {number} cell */
  refuse(cell) {
    const refusal = { cell, left: 1 };
    this.refusal = refusal;
    this.timeline.play({ ms: 380, update: (share) => Object.assign(refusal, { left: 1 - share }) });
  }

  /**
   * @param {number} cell
   * @param {number} delayMs
   * @param {boolean} festive
   */
  cheer(cell, delayMs, festive) {
    const piece = this.pieces.get(cell);
    if (!piece) return;
    this.bounce(piece, 0.24, delayMs);
    const colours = [GOLD, '#fff6dc', PIECE_COLOURS[0].body, '#7fe0c8'];
    const burst = { ...centreOf(cell), colours, count: 30, speed: 620, size: 15, ms: 1300, gravity: 230 };
    if (festive) this.timeline.play({ ms: 0, start: () => this.particles.burst(burst) }, delayMs);
  }

  /**
   * @param {Piece} piece
   * @param {number} height
   * @param {number} delayMs
   */
  bounce(piece, height, delayMs) {
    if (prefersStillness()) return;
    this.timeline.play(
      { ms: 380, update: (share) => Object.assign(piece, { scale: 1 + height * wobble(share, 1) }) },
      delayMs,
    );
  }

  /** @param {Pen} pen */
  draw(pen) {
    pen.save();
    pen.translate(SIZE.width / 2, SIZE.height / 2);
    this.stage.stamp('tray', SIZE, paintTray);
    pen.restore();
    for (let cell = 0; cell < 9; cell++) {
      pen.save();
      pen.translate(centreOf(cell).x, centreOf(cell).y);
      this.drawWell(pen, cell);
      pen.restore();
    }
    for (const line of this.linesDrawn > 0 ? this.lines : []) this.drawLine(pen, line);
    for (const piece of [...this.leaving, ...this.pieces.values()]) this.drawPiece(pen, piece);
    this.particles.draw(pen);
  }

  /**
   * @param {Pen} pen
   * @param {number} cell
   */
  drawWell(pen, cell) {
    /** @type {(inset: number, lineWidth: number, strokeStyle: string) => void} */
    const ring = (inset, lineWidth, strokeStyle) => {
      wellPath(pen, inset);
      Object.assign(pen, { lineWidth, strokeStyle }).stroke();
    };
    /** @param {string} fillStyle */
    const tint = (fillStyle) => {
      wellPath(pen, 1);
      Object.assign(pen, { fillStyle }).fill();
    };
    if (cell === this.lastCell && this.lines.length === 0) {
      tint('rgb(255 225 140 / 0.13)');
      ring(3, 4, GOLD);
    }
    if (cell === this.hintCell) ring(16, 8, '#7fe0c8');
    if (cell === this.refusal.cell) tint(`rgb(255 70 50 / ${0.5 * this.refusal.left})`);
    if (cell === this.focusCell) {
      ring(-3, 10, '#1d130e');
      ring(-3, 5, '#ffffff');
    }
    if (this.ghost?.cell === cell && !this.pieces.has(cell)) {
      const { seat, pressed } = this.ghost;
      tint(`rgb(255 255 255 / ${pressed ? 0.14 : 0.07})`);
      markPath(pen, seat, 1);
      Object.assign(pen, {
        lineWidth: 26,
        strokeStyle: PIECE_COLOURS[seat].light,
        globalAlpha: pressed ? 0.7 : 0.42,
      }).stroke();
    }
  }

  /**
   * @param {Pen} pen
   * @param {Piece} piece
   */
  drawPiece(pen, { cell, seat, drawn, scale, alpha }) {
    const outshone = this.lines.length > 0 && !this.lines.some((line) => line.includes(cell));
    const shaken = cell === this.refusal.cell && !prefersStillness() ? 12 * wobble(1 - this.refusal.left) : 0;
    pen.save();
    pen.translate(centreOf(cell).x + shaken, centreOf(cell).y);
    pen.scale(scale, scale);
    pen.globalAlpha = alpha * (outshone ? 1 - 0.5 * this.linesDrawn : 1);
    if (drawn < 1) paintPiece(pen, seat, drawn);
    else this.stage.stamp(`piece ${seat}`, PIECE_SIZE, (sprite) => paintPiece(sprite, seat, 1));
    pen.restore();
  }

  /**
   * A gold bar that the winning pieces come to lie on.
   * @param {Pen} pen
   * @param {number[]} line
   */
  drawLine(pen, [first, , last]) {
    const from = centreOf(first);
    const to = centreOf(last);
    const overhang = 0.17;
    /** @type {(share: number) => [number, number]} */
    const along = (share) => [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    pen.save();
    pen.beginPath();
    pen.moveTo(...along(-overhang));
    pen.lineTo(...along(-overhang + (1 + 2 * overhang) * this.linesDrawn));
    shadow(pen, 'rgb(255 200 70 / 0.95)', 26);
    Object.assign(pen, { lineCap: 'round', lineWidth: 22, strokeStyle: '#f0a927' }).stroke();
    Object.assign(pen, { lineWidth: 14, strokeStyle: GOLD }).stroke();
    Object.assign(pen, { lineWidth: 4, strokeStyle: '#fff6dc' }).stroke();
    pen.restore();
  }
}
