import { paintGhost, strokeFocus } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { GOLD, MarkPicture } from '../marks/picture.js';
import { LACQUERS, paintGlowingMark, paintSlab, panePath } from './art.js';
import { layout, PANE } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

/** Of both players together. */
export const MARKS_KEPT = 6;
const PANE_SIZE = { width: PANE, height: PANE };

export class Picture extends MarkPicture {
  /** @param {HTMLElement} container */
  constructor(container) {
    super(container, layout, { confetti: [GOLD, '#fff6dc', LACQUERS[0].body, LACQUERS[1].body], lineWidth: 22 });
  }

  /** The mark that the next move takes away. */
  get fadingCell() {
    return this.lines.length > 0 ? undefined : this.moves[this.moves.length - MARKS_KEPT];
  }

  /** @param {number[]} moves */
  standingAfter(moves) {
    return new Map(moves.map((cell, index) => /** @type {[number, number]} */ ([cell, index])).slice(-MARKS_KEPT));
  }

  /**
   * @param {number[]} moves
   * @param {number | null} turn
   * @param {boolean} animated
   */
  show(moves, turn, animated) {
    const gone = moves.length - MARKS_KEPT - 1;
    if (animated && gone >= 0 && moves.length === this.moves.length + 1) {
      const { light, body } = LACQUERS[gone % 2];
      this.particles.burst({
        ...layout.centreOf(moves[gone]),
        colours: [light, body],
        count: 22,
        speed: 170,
        size: 8,
        ms: 800,
        gravity: -160,
      });
    }
    super.show(moves, turn, animated);
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { stage, ghost, fadingCell } = this;
    /** @param {string} fillStyle */
    const tint = (fillStyle) => {
      panePath(pen, 1);
      Object.assign(pen, { fillStyle }).fill();
    };
    this.at({ x: SIZE.width / 2, y: SIZE.height / 2 }, () => stage.stamp('slab', SIZE, paintSlab));
    this.atCell(this.lastCell, () => {
      panePath(pen, 1);
      Object.assign(pen, { lineWidth: 4, strokeStyle: GOLD }).stroke();
    });
    this.atCell(fadingCell, () => {
      panePath(pen, 10);
      pen.setLineDash([2, 14]);
      Object.assign(pen, {
        lineWidth: 5,
        lineCap: 'round',
        strokeStyle: LACQUERS[this.moves.length % 2].body,
      }).stroke();
    });
    this.atCell(this.refusal.cell, () => tint(`rgb(255 70 50 / ${0.5 * this.refusal.left})`));
    this.atCell(this.focusCell, () => {
      panePath(pen, -3);
      strokeFocus(pen, 5);
    });
    if (ghost) {
      this.atCell(ghost.cell, () => {
        tint(`rgb(255 255 255 / ${ghost.pressed ? 0.14 : 0.07})`);
        paintGhost(pen, ghost, LACQUERS);
      });
    }
    this.drawLines(pen);
    const leaving = Array.from(this.pieces.leaving, ([, piece]) => piece);
    this.drawPieces(pen, (piece, cell) => {
      const { seat, drawn } = piece;
      pen.globalAlpha *= cell === fadingCell || leaving.includes(piece) ? 0.35 : this.brightnessOf(cell);
      if (drawn < 1) paintGlowingMark(pen, seat, drawn);
      else stage.stamp(`piece ${seat}`, PANE_SIZE, (sprite) => paintGlowingMark(sprite, seat, 1));
    });
    this.drawHint(pen, 70, GOLD);
  }
}
