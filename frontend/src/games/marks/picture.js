import { easeInOut, easeOut, wobble } from '../../core/stage/easing.js';
import { prefersStillness } from '../../core/stage/motion.js';
import { Particles } from '../../core/stage/particles.js';
import { shadow } from '../../core/stage/shapes.js';
import { Stage } from '../../core/stage/stage.js';
import { SIZE } from './layout.js';
import { paintNumber, paintVerdict } from './notes.js';
import { Pieces } from './pieces.js';

/** @import { Pen } from '../../core/stage/stage.js' */
/** @import { Layout, Point } from './layout.js' */
/** @import { Piece } from './pieces.js' */

/**
 * @typedef {object} Look
 * @property {string[]} confetti
 * @property {number} lineWidth of the bar through a winning line
 */

export const GOLD = '#ffd166';
export const MARK_MS = 180;

const LINE_MS = 400;
const HINT_PULSES = 3;

/** The board as it looks just now, which may be a little ahead of the server. Each game adds `draw`. */
export class MarkPicture {
  /**
   * @param {HTMLElement} container
   * @param {Layout} layout
   * @param {Look} look
   */
  constructor(container, layout, look) {
    this.layout = layout;
    this.look = look;
    this.stage = new Stage(container, SIZE, (pen) => {
      this.draw(pen);
      this.drawNotes(pen);
      this.particles.draw(pen);
    });
    this.timeline = this.stage.timeline;
    this.particles = new Particles(this.stage);
    this.pieces = new Pieces(this.stage);
    /** What winning lines are made of. */
    this.lined = { pieces: this.pieces, centreOf: layout.centreOf, waitMs: MARK_MS };
    /** @type {number[]} */
    this.moves = [];
    /** @type {number | null} */
    this.turn = null;
    /** @type {{ cell: number, seat: number, pressed: boolean } | null} */
    this.ghost = null;
    /** @type {{ cell: number, ripple: number } | null} */
    this.hint = null;
    /** @type {number | null} */
    this.focusCell = null;
    /** @type {number[][]} */
    this.lines = [];
    this.linesDrawn = 1;
    this.refusal = { cell: -1, left: 0 };
    /** Whether each piece shows the number of its move, as in an analysis. */
    this.isNumbered = false;
    /** @type {{ verdict: string, after: string } | null} of the last move, for as long as these are the moves */
    this.flaw = null;
  }

  /** It is marked until a winning line is drawn. */
  get lastCell() {
    return this.lines.length > 0 || this.isNumbered ? null : (this.moves[this.moves.length - 1] ?? null);
  }

  /** @param {Pen} _pen */
  draw(_pen) {}

  /**
   * @param {number[]} moves
   * @param {number | null} turn
   * @param {boolean} animated
   */
  show(moves, turn, animated) {
    if (moves.join() !== this.moves.join()) this.hint = null;
    this.moves = moves;
    this.turn = turn;
    const seats = new Map(Array.from(this.standingAfter(moves), ([cell, index]) => [cell, index % 2]));
    this.pieces.match(seats, animated ? { ms: MARK_MS, delayMs: 0 } : null);
    this.stage.redraw();
  }

  /**
   * The cells that hold a mark, each with the index of its move.
   * @param {number[]} moves
   */
  standingAfter(moves) {
    return new Map(moves.map((cell, index) => [cell, index]));
  }

  /** @param {Pen} pen */
  drawNotes(pen) {
    const { moves, flaw } = this;
    const { pitch } = this.layout;
    for (const [cell, index] of this.isNumbered ? this.standingAfter(moves) : [])
      this.atCell(cell, () => paintNumber(pen, index, pitch));
    if (flaw?.after === moves.join())
      this.atCell(moves[moves.length - 1], () => paintVerdict(pen, flaw.verdict, pitch));
  }

  /** @param {number} cell */
  showHint(cell) {
    const hint = { cell, ripple: 1 };
    this.hint = hint;
    if (prefersStillness()) return;
    /** @param {number} share */
    const update = (share) => Object.assign(hint, { ripple: share < 1 ? (share * HINT_PULSES) % 1 : 1 });
    this.timeline.play({ ms: 750 * HINT_PULSES, update });
  }

  /** @param {number[][]} lines */
  showLines(lines) {
    this.lines = lines;
    this.linesDrawn = 1;
  }

  /**
   * @param {number[][]} lines
   * @param {boolean} festive false for the player who lost
   */
  strike(lines, festive) {
    this.lines = lines;
    this.linesDrawn = 0;
    this.timeline.queue({ ms: this.lined.waitMs });
    this.timeline.queue({
      ms: LINE_MS,
      start: () => {
        for (const line of lines) {
          for (const [index, place] of line.entries()) this.cheer(place, (index * LINE_MS) / line.length, festive);
        }
      },
      update: (share) => Object.assign(this, { linesDrawn: easeInOut(share) }),
    });
  }

  /**
   * @param {number} place
   * @param {number} delayMs
   * @param {boolean} festive
   */
  cheer(place, delayMs, festive) {
    this.lined.pieces.bounce(place, 0.24, delayMs);
    const size = 6 + this.look.lineWidth * 0.4;
    const flight = { colours: this.look.confetti, count: 30, speed: 620, size, ms: 1300, gravity: 230 };
    const start = () => this.particles.burst({ ...this.lined.centreOf(place), ...flight });
    if (festive) this.timeline.play({ ms: 0, start }, delayMs);
  }

  /** @param {number} cell */
  refuse(cell) {
    const refusal = { cell, left: 1 };
    this.refusal = refusal;
    this.timeline.play({ ms: 380, update: (share) => Object.assign(refusal, { left: 1 - share }) });
  }

  /**
   * Paints with the pen's origin moved there.
   * @param {Point} point
   * @param {() => void} paint
   */
  at({ x, y }, paint) {
    const { pen } = this.stage;
    pen.save();
    pen.translate(x, y);
    paint();
    pen.restore();
  }

  /**
   * @param {number | null | undefined} cell
   * @param {() => void} paint is not called without a cell
   */
  atCell(cell, paint) {
    if (typeof cell === 'number' && cell >= 0) this.at(this.layout.centreOf(cell), paint);
  }

  /**
   * Pieces outside a winning line fade as it is drawn.
   * @param {number} place
   */
  brightnessOf(place) {
    return this.lines.length > 0 && !this.lines.some((line) => line.includes(place)) ? 1 - 0.5 * this.linesDrawn : 1;
  }

  /**
   * @param {Pen} pen
   * @param {(piece: Piece, cell: number) => void} paint gets the pen placed, scaled and faded
   */
  drawPieces(pen, paint) {
    for (const [cell, piece] of this.pieces.all) {
      this.atCell(cell, () => {
        const shaken = cell === this.refusal.cell && !prefersStillness();
        if (shaken) pen.translate(Math.sqrt(this.layout.pitch) * wobble(1 - this.refusal.left), 0);
        pen.scale(piece.scale, piece.scale);
        pen.globalAlpha = piece.alpha;
        paint(piece, cell);
      });
    }
  }

  /**
   * A dotted ring, from which ripples spread at first to catch the eye.
   * @param {Pen} pen
   * @param {number} radius
   * @param {string} strokeStyle
   */
  drawHint(pen, radius, strokeStyle) {
    const ripple = this.hint?.ripple ?? 1;
    this.atCell(this.hint?.cell, () => {
      Object.assign(pen, { strokeStyle, lineWidth: 3 + radius / 14, lineCap: 'round' });
      pen.beginPath();
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      pen.setLineDash([(radius * Math.PI) / 11, (radius * Math.PI) / 5 - (radius * Math.PI) / 11]);
      pen.stroke();
      pen.setLineDash([]);
      pen.globalAlpha = 1 - ripple;
      pen.beginPath();
      pen.arc(0, 0, radius + 34 * easeOut(ripple), 0, 2 * Math.PI);
      pen.stroke();
    });
  }

  /**
   * A gold bar through each winning line.
   * @param {Pen} pen
   */
  drawLines(pen) {
    const { lineWidth } = this.look;
    for (const line of this.linesDrawn > 0 ? this.lines : []) {
      const from = this.lined.centreOf(line[0]);
      const to = this.lined.centreOf(line[line.length - 1]);
      const overhang = 0.34 / (line.length - 1);
      /** @type {(share: number) => [number, number]} */
      const along = (share) => [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      pen.save();
      pen.beginPath();
      pen.moveTo(...along(-overhang));
      pen.lineTo(...along(-overhang + (1 + 2 * overhang) * this.linesDrawn));
      shadow(pen, 'rgb(255 200 70 / 0.95)', lineWidth * 1.2);
      Object.assign(pen, { lineCap: 'round', lineWidth, strokeStyle: '#f0a927' }).stroke();
      Object.assign(pen, { lineWidth: lineWidth * 0.64, strokeStyle: GOLD }).stroke();
      Object.assign(pen, { lineWidth: lineWidth * 0.18, strokeStyle: '#fff6dc' }).stroke();
      pen.restore();
    }
  }
}
