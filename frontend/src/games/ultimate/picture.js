import { clamp01, easeOut } from '../../core/stage/easing.js';
import { paintGhost, paintMark, strokeFocus } from '../marks/art.js';
import { SIZE } from '../marks/layout.js';
import { GOLD, MARK_MS, MarkPicture } from '../marks/picture.js';
import { Pieces } from '../marks/pieces.js';
import { NINE } from '../marks/threes.js';
import { LACQUERS, paintArrow, paintPanel, paintPlaque, paintRim, paintTray, squarePath } from './art.js';
import { CELL, centreOfBoard, layout, PANEL } from './layout.js';
import { boardOf, boardsAfter } from './rules.js';

/** @import { Pen } from '../../core/stage/stage.js' */

const PLAQUE_MS = 320;
const LIGHT_MS = 260;
const SMALL_MARK = 0.36;
const CELL_SIZE = { width: CELL, height: CELL };
const PANEL_SIZE = { width: PANEL + 32, height: PANEL + 32 };

export class Picture extends MarkPicture {
  /** @param {HTMLElement} container */
  constructor(container) {
    super(container, layout, { confetti: [GOLD, '#fff6dc', LACQUERS[0].body, LACQUERS[1].body], lineWidth: 20 });
    /** Their seat is 2 on a drawn board. */
    this.plaques = new Pieces(this.stage);
    this.lined = { pieces: this.plaques, centreOf: centreOfBoard, waitMs: MARK_MS + PLAQUE_MS };
    this.boards = boardsAfter([]);
    /** Each board's light goes from one level to another. */
    this.lights = { from: NINE.map(() => 0), to: NINE.map(() => 0), share: 1 };
    /** @type {number[]} the boards that the ghost's move would leave to the opponent */
    this.sendsTo = [];
  }

  /**
   * @param {number[]} moves
   * @param {number | null} turn
   * @param {boolean} animated
   */
  show(moves, turn, animated) {
    super.show(moves, turn, animated);
    this.boards = boardsAfter(moves);
    const { states, playable } = this.boards;
    const closed = NINE.filter((board) => states[board] !== '.');
    const owners = new Map(closed.map((board) => [board, 'XO-'.indexOf(states[board])]));
    const added = this.plaques.match(owners, animated ? { ms: PLAQUE_MS, delayMs: MARK_MS } : null);
    for (const board of animated ? added : []) this.sparkle(board, owners.get(board) ?? 2);

    const to = NINE.map((board) => Number(turn !== null && playable.includes(board)));
    if (to.join() === this.lights.to.join()) return;
    const lights = { from: NINE.map((board) => this.lightOf(board)), to, share: 0 };
    this.lights = lights;
    this.timeline.play({ ms: LIGHT_MS, update: (share) => Object.assign(lights, { share: easeOut(share) }) });
  }

  /**
   * @param {number} board
   * @param {number} owner
   */
  sparkle(board, owner) {
    if (owner === 2) return;
    const burst = {
      ...centreOfBoard(board),
      colours: [GOLD, LACQUERS[owner].body],
      count: 22,
      speed: 460,
      size: 9,
      ms: 750,
    };
    this.timeline.play({ ms: 0, start: () => this.particles.burst(burst) }, MARK_MS + PLAQUE_MS / 2);
  }

  /** @param {number} board */
  lightOf(board) {
    const { from, to, share } = this.lights;
    return from[board] + (to[board] - from[board]) * share;
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { stage } = this;
    this.at({ x: SIZE.width / 2, y: SIZE.height / 2 }, () => stage.stamp('tray', SIZE, paintTray));
    for (const board of NINE) this.at(centreOfBoard(board), () => this.drawPanel(pen, board));
    this.drawPieces(pen, ({ seat, drawn }, cell) => {
      pen.globalAlpha *= this.brightnessOf(boardOf(cell));
      /** @param {Pen} target */
      const paint = (target) => {
        target.scale(SMALL_MARK, SMALL_MARK);
        paintMark(target, seat, drawn, LACQUERS[seat]);
      };
      if (drawn < 1) paint(pen);
      else stage.stamp(`small ${seat}`, CELL_SIZE, paint);
    });
    this.drawPlaques(pen);
    this.drawCursors(pen);
    this.drawGhost(pen);
    this.drawHint(pen, 20, GOLD);
  }

  /**
   * @param {Pen} pen
   * @param {number} board
   */
  drawPanel(pen, board) {
    const seat = this.moves.length % 2;
    this.stage.stamp('panel', PANEL_SIZE, (sprite) => paintPanel(sprite, false));
    pen.globalAlpha = this.lightOf(board);
    if (pen.globalAlpha === 0) return;
    this.stage.stamp('lit panel', PANEL_SIZE, (sprite) => paintPanel(sprite, true));
    // Where a dashed outline is about to go, the rim would hide it.
    if (this.lights.to[board] === 0 || this.sendsTo.includes(board)) return;
    this.stage.stamp(`rim ${seat}`, PANEL_SIZE, (sprite) => paintRim(sprite, seat));
  }

  /**
   * The winning line goes between the plaques and their marks.
   * @param {Pen} pen
   */
  drawPlaques(pen) {
    const plaques = this.plaques.all.filter(([, { drawn }]) => drawn > 0);
    for (const [board, { seat, drawn, alpha }] of plaques) {
      this.at(centreOfBoard(board), () => {
        pen.globalAlpha = alpha * clamp01(drawn * 2);
        this.stage.stamp(`plaque ${seat}`, PANEL_SIZE, (sprite) => paintPlaque(sprite, seat));
      });
    }
    this.drawLines(pen);
    for (const [board, { seat, drawn, alpha, scale }] of plaques.filter(([, plaque]) => plaque.seat < 2)) {
      this.at(centreOfBoard(board), () => {
        pen.scale(scale, scale);
        pen.globalAlpha = alpha * this.brightnessOf(board);
        if (drawn < 1) paintMark(pen, seat, drawn, LACQUERS[seat]);
        else this.stage.stamp(`large ${seat}`, PANEL_SIZE, (sprite) => paintMark(sprite, seat, 1, LACQUERS[seat]));
      });
    }
  }

  /** @param {Pen} pen */
  drawCursors(pen) {
    const { lastCell, refusal } = this;
    this.atCell(lastCell !== null && this.plaques.standing.has(boardOf(lastCell)) ? null : lastCell, () => {
      squarePath(pen, CELL - 1, 11);
      Object.assign(pen, { lineWidth: 2.5, strokeStyle: GOLD }).stroke();
    });
    this.atCell(refusal.cell, () => {
      squarePath(pen, CELL, 11);
      Object.assign(pen, { fillStyle: `rgb(255 70 50 / ${0.6 * refusal.left})` }).fill();
    });
    this.atCell(this.focusCell, () => {
      squarePath(pen, CELL + 4, 13);
      strokeFocus(pen, 3);
    });
  }

  /** @param {Pen} pen */
  drawGhost(pen) {
    const { ghost, sendsTo } = this;
    if (!ghost) return;
    const colour = LACQUERS[1 - ghost.seat].body;
    for (const board of sendsTo) {
      this.at(centreOfBoard(board), () => {
        squarePath(pen, PANEL, 17);
        Object.assign(pen, { fillStyle: colour, globalAlpha: 0.12 }).fill();
        pen.setLineDash([10, 9.87]);
        Object.assign(pen, { strokeStyle: colour, lineWidth: 4, lineCap: 'round', globalAlpha: 1 }).stroke();
      });
    }
    if (sendsTo.length === 1 && sendsTo[0] !== boardOf(ghost.cell)) {
      paintArrow(pen, layout.centreOf(ghost.cell), centreOfBoard(sendsTo[0]), colour);
    }
    this.atCell(ghost.cell, () => {
      squarePath(pen, CELL, 11);
      Object.assign(pen, { fillStyle: 'rgb(255 255 255 / 0.14)' }).fill();
      pen.scale(SMALL_MARK, SMALL_MARK);
      paintGhost(pen, { ...ghost, pressed: true }, LACQUERS);
    });
  }
}
