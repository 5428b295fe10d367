import { clamp01, easeIn } from '../../core/stage/easing.js';
import { prefersStillness } from '../../core/stage/motion.js';
import { roundedRect, shadow } from '../../core/stage/shapes.js';
import { strokeFocus } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { GOLD, MarkPicture } from '../marks/picture.js';
import { circlePath, paintBoard, paintStone, paintStoneShadow, VERMILION } from './art.js';
import { layout, STONE_RADIUS } from './layout.js';

/** @import { Pen } from '../../core/stage/stage.js' */

const STONE_SIZE = { width: 56, height: 56 };
const SHELL_VARIETIES = 7;
/** In CSS pixels. */
const NARROWEST_LABELLED = 480;
const PETALS = ['#ff9fb2', '#fff3f0', '#f0607a', GOLD];

export class Picture extends MarkPicture {
  /** @param {HTMLElement} container */
  constructor(container) {
    super(container, layout, { confetti: PETALS, lineWidth: 12 });
    /** Whether a finger holds the ghost, and so hides it. */
    this.aiming = false;
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { stage, ghost, refusal } = this;
    this.at({ x: SIZE.width / 2, y: SIZE.height / 2 }, () =>
      stage.stamp('board', SIZE, (sprite) => paintBoard(sprite, stage.frame.clientWidth >= NARROWEST_LABELLED)),
    );
    if (ghost && this.aiming) this.drawSights(pen, ghost.cell);
    this.drawPieces(pen, ({ drawn }) => {
      pen.globalAlpha *= drawn;
      stage.stamp('shadow', STONE_SIZE, paintStoneShadow);
    });
    this.drawHalos(pen);
    this.drawLines(pen);
    this.drawPieces(pen, ({ seat, drawn }, cell) => {
      const height = prefersStillness() ? 0 : 1 - easeIn(drawn);
      pen.translate(0, -12 * height);
      pen.scale(1 + 0.35 * height, 1 + 0.35 * height);
      pen.globalAlpha *= clamp01(0.4 + drawn * 2);
      this.drawStone(seat, cell);
      if (cell !== this.lastCell) return;
      circlePath(pen, 5.5);
      Object.assign(pen, { fillStyle: seat === 0 ? '#ff6a4a' : VERMILION }).fill();
    });
    this.atCell(refusal.cell, () => {
      circlePath(pen, STONE_RADIUS + 2);
      Object.assign(pen, { fillStyle: `rgb(255 60 40 / ${0.55 * refusal.left})` }).fill();
    });
    if (ghost) {
      this.atCell(ghost.cell, () => {
        pen.globalAlpha = ghost.pressed || this.aiming ? 0.75 : 0.55;
        this.drawStone(ghost.seat, ghost.cell);
        if (!this.aiming) return;
        circlePath(pen, STONE_RADIUS + 4);
        Object.assign(pen, { lineWidth: 4, strokeStyle: VERMILION, globalAlpha: 1 }).stroke();
      });
    }
    this.atCell(this.focusCell, () => {
      roundedRect(pen, -22, -22, 44, 44, 10);
      strokeFocus(pen, 2.5);
    });
    this.atCell(this.hint?.cell, () => {
      circlePath(pen, STONE_RADIUS + 1);
      Object.assign(pen, { fillStyle: 'rgb(170 255 228 / 0.7)' }).fill();
    });
    this.drawHint(pen, 16, '#0b6b58');
  }

  /**
   * @param {number} seat
   * @param {number} cell
   */
  drawStone(seat, cell) {
    const variety = seat * (cell % SHELL_VARIETIES);
    this.stage.stamp(`stone ${seat} ${variety}`, STONE_SIZE, (sprite) => paintStone(sprite, seat, variety));
  }

  /**
   * The row and the column of the point, which show round a finger.
   * @param {Pen} pen
   * @param {number} cell
   */
  drawSights(pen, cell) {
    const { x, y } = layout.centreOf(cell);
    const { GRID } = layout;
    pen.save();
    pen.beginPath();
    pen.moveTo(GRID.x, y);
    pen.lineTo(GRID.x + GRID.width, y);
    pen.moveTo(x, GRID.y);
    pen.lineTo(x, GRID.y + GRID.height);
    Object.assign(pen, { lineCap: 'round', lineWidth: 4, strokeStyle: VERMILION, globalAlpha: 0.8 }).stroke();
    pen.restore();
  }

  /**
   * The winning stones come to lie on red discs, which show on pale wood where gold alone would not.
   * @param {Pen} pen
   */
  drawHalos(pen) {
    for (const line of this.lines) {
      for (const [index, cell] of line.entries()) {
        this.atCell(cell, () => {
          pen.globalAlpha = clamp01(this.linesDrawn * line.length - index);
          circlePath(pen, STONE_RADIUS + 4.5);
          shadow(pen, VERMILION, 14);
          Object.assign(pen, { fillStyle: VERMILION }).fill();
        });
      }
    }
  }
}
