import { prefersStillness } from '../../../core/stage/motion.js';
import { blend, placesFrom, roundedRect } from '../../../core/stage/shapes.js';
import { Stage } from '../../../core/stage/stage.js';
import { MARGIN, paintExits, paintFrame } from '../art/frame.js';
import { OBSTACLES } from '../art/obstacles.js';
import { CELL, circle, fill, glint, stroke } from '../art/paths.js';
import { drawPiece } from '../art/pieces.js';
import { chapterOf } from '../run.js';

/** @import { Point } from '../../../core/stage/input.js' */
/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Move, Obstacle, Piece, Run } from '../types.js' */

/**
 * How a piece differs from one at rest on its cell.
 * @typedef {{ dx: number, dy: number, scale: number, squash: number, glow: number, alpha: number }} Pose
 */

const SPRITE = { width: 80, height: 80 };
const IDLE_FRAME_MS = 66;
const GLINT_EVERY_MS = 3500;

/** Draws a run as far as the animation has come. */
export class Picture {
  /** @param {HTMLElement} table */
  constructor(table) {
    /** @type {Run} */
    this.run = {
      rows: 1,
      cols: 1,
      cells: [],
      score: 0,
      movesLeft: null,
      starScores: [],
      stars: 0,
      goals: [],
      done: [],
      boosters: [],
    };
    this.stage = new Stage(table, { width: CELL, height: CELL }, (pen) => this.draw(pen));
    this.timeline = this.stage.timeline;
    /** @type {WeakMap<Piece, Pose>} */
    this.poses = new WeakMap();
    /** @type {Set<{ share: number, layer: number, draw: (pen: Pen, share: number) => void }>} */
    this.overlays = new Set();
    /** @type {{ selected: number | null, cursor: number | null, hint: Move | null, queued: number[] }} */
    this.marks = { selected: null, cursor: null, hint: null, queued: [] };
    /** @type {Set<(pen: Pen) => void>} */
    this.decorations = new Set();
    this.opening = new Path2D();
    this.shake = 0;
    setInterval(() => this.isAlive() && this.stage.redraw(), IDLE_FRAME_MS);
    setInterval(() => this.glintOnce(), GLINT_EVERY_MS);
  }

  /** @param {Run} run */
  show(run) {
    this.timeline.clear();
    this.overlays.clear();
    this.shake = 0;
    this.run = run;
    this.opening = new Path2D();
    for (const [cell, { hole }] of run.cells.entries()) {
      const { x, y } = this.centreOf(cell);
      if (!hole) this.opening.rect(x - CELL / 2 - 3, y - CELL / 2 - 3, CELL + 6, CELL + 6);
    }
    this.stage.resize({ width: run.cols * CELL + 2 * MARGIN, height: run.rows * CELL + 2 * MARGIN });
  }

  get area() {
    return { x: MARGIN, y: MARGIN, width: this.run.cols * CELL, height: this.run.rows * CELL };
  }

  /** @param {number} cell */
  centreOf(cell) {
    const { cols } = this.run;
    return { x: MARGIN + ((cell % cols) + 0.5) * CELL, y: MARGIN + (Math.floor(cell / cols) + 0.5) * CELL };
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    const { rows, cols } = this.run;
    const [row, col] = [y, x].map((along) => Math.floor((along - MARGIN) / CELL));
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
  }

  /**
   * The pose of the piece that is on this cell now. It stays with the piece.
   * @param {number} cell
   */
  poseAt(cell) {
    const { piece } = this.run.cells[cell];
    const pose = (piece && this.poses.get(piece)) ?? { dx: 0, dy: 0, scale: 1, squash: 0, glow: 0, alpha: 1 };
    if (piece) this.poses.set(piece, pose);
    return pose;
  }

  /**
   * Draws over the board for a while. Nothing waits for it.
   * @param {number} ms
   * @param {(pen: Pen, share: number) => void} draw
   * @param {number} [layer] a higher one covers a lower
   */
  overlay(ms, draw, layer = 0) {
    const overlay = { share: 0, layer, draw };
    this.overlays.add(overlay);
    this.timeline.play({
      ms,
      update: (share) => {
        overlay.share = share;
      },
      end: () => this.overlays.delete(overlay),
    });
  }

  /**
   * Draws over the pieces in every frame, until the function that it returns is called.
   * @param {(pen: Pen) => void} draw
   */
  decorate(draw) {
    this.decorations.add(draw);
    this.stage.redraw();
    return () => {
      this.decorations.delete(draw);
      this.stage.redraw();
    };
  }

  isAlive() {
    if (prefersStillness() || document.hidden) return false;
    if (this.marks.hint || this.decorations.size > 0) return true;
    return this.run.cells.some(({ piece }) => piece?.special || piece?.stone);
  }

  glintOnce() {
    const cell = Math.floor(Math.random() * this.run.cells.length);
    if (prefersStillness() || this.timeline.isMoving || !this.run.cells[cell]?.piece) return;
    const { x, y } = this.centreOf(cell);
    this.overlay(420, (pen, share) => glint(pen, x - 8, y - 10, 20 * Math.sin(share * Math.PI)));
  }

  /**
   * @param {Pen} pen
   * @param {Piece} piece
   * @param {number} [glow]
   * @param {number} [phase] in seconds, so that specials do not beat as one
   */
  drawPiece(pen, piece, glow = 0, phase = 0) {
    const seconds = prefersStillness() ? 0 : performance.now() / 1000 + phase;
    drawPiece(pen, (name, paint) => this.stage.stamp(name, SPRITE, paint), piece, seconds);
    if (glow <= 0) return;
    pen.globalAlpha *= glow;
    this.stage.stamp('glow', SPRITE, (sprite) => {
      circle(sprite, 0, 0, 38);
      fill(sprite, blend(sprite.createRadialGradient(0, 0, 0, 0, 0, 38), ['#fff', '#ffffffb0', '#ffffff00']));
    });
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { run, stage, marks } = this;
    const { width, height } = stage.size;
    pen.translate(this.shake, this.shake * 0.5);
    pen.save();
    pen.translate(width / 2, height / 2);
    stage.stamp('frame', stage.size, (sprite) => {
      sprite.translate(MARGIN - width / 2, MARGIN - height / 2);
      paintFrame(sprite, run, chapterOf(run));
      if (run.goals.some(({ kind }) => kind === 'stones' || kind === 'boss')) paintExits(sprite, run);
    });
    pen.restore();
    this.drawObstacles(pen, 'jelly');
    if (marks.hint)
      for (const cell of [marks.hint.from, marks.hint.to]) this.drawRing(pen, cell, '#ffe680', '#ffe68055');
    if (marks.selected !== null) this.drawRing(pen, marks.selected, '#fff', '#ffffff50');
    this.drawPieces(pen);
    this.drawObstacles(pen, 'ice');
    this.drawObstacles(pen, 'chain');
    for (const draw of this.decorations) draw(pen);
    pen.setLineDash([7, 8]);
    for (const cell of marks.queued) this.drawRing(pen, cell, '#fff');
    pen.setLineDash([]);
    if (marks.cursor !== null && marks.cursor !== marks.selected) this.drawRing(pen, marks.cursor, '#6ff0ff');
    for (const { draw, share } of [...this.overlays].sort((a, b) => a.layer - b.layer)) {
      pen.save();
      draw(pen, share);
      pen.restore();
    }
  }

  /** @param {Pen} pen */
  drawPieces(pen) {
    const { hint, selected } = this.marks;
    const nudge = prefersStillness() ? 0 : Math.max(0, Math.sin(performance.now() / 190)) * 0.13;
    if (this.run.veiled) for (const cell of this.run.cells.keys()) this.drawPebble(pen, cell);
    const place = placesFrom(pen);
    for (const [cell, { piece }] of this.run.cells.entries()) {
      if (!piece) continue;
      const { dx, dy, scale, squash, glow, alpha } = this.poseAt(cell);
      if (alpha <= 0) continue;
      const { x, y } = this.centreOf(cell);
      const size = scale * (cell === selected ? 1.1 : 1);
      const isHinted = hint && (cell === hint.from || cell === hint.to);
      const toward = isHinted ? this.centreOf(hint.from + hint.to - cell) : { x, y };
      const changesPen = alpha < 1 || glow > 0;
      if (changesPen) {
        place(0, 0);
        pen.save();
        // A gem that is still entering shows only inside the frame.
        if (alpha < 1) pen.clip(this.opening);
        pen.globalAlpha = alpha;
      }
      place(
        x + dx + (toward.x - x) * nudge,
        y + dy + squash * 26 + (toward.y - y) * nudge,
        0,
        size * (1 + squash),
        size * (1 - squash),
      );
      this.drawPiece(pen, piece, glow, piece.colour ?? 0);
      if (changesPen) pen.restore();
    }
    place(0, 0);
  }

  /**
   * Stands for a gem whose colour is a secret.
   * @param {Pen} pen
   * @param {number} cell
   */
  drawPebble(pen, cell) {
    const { x, y } = this.centreOf(cell);
    circle(pen, x, y, 21);
    fill(pen, '#ffffff38');
  }

  /**
   * @param {Pen} pen
   * @param {Obstacle} obstacle
   */
  drawObstacles(pen, obstacle) {
    for (const [cell, { [obstacle]: layers, jelly }] of this.run.cells.entries()) {
      if (!layers) continue;
      const { x, y } = this.centreOf(cell);
      pen.save();
      pen.translate(x, y);
      // Jelly that waits under ice shows round it.
      if (obstacle === 'ice' && jelly) pen.scale(0.8, 0.8);
      this.stage.stamp(`${obstacle} ${layers}`, SPRITE, (sprite) => OBSTACLES[obstacle](sprite, layers));
      pen.restore();
    }
  }

  /**
   * @param {Pen} pen
   * @param {number} cell
   * @param {string} colour
   * @param {string} [wash]
   */
  drawRing(pen, cell, colour, wash) {
    const { x, y } = this.centreOf(cell);
    roundedRect(pen, x - 31, y - 31, 62, 62, 11);
    if (wash) fill(pen, wash);
    stroke(pen, colour, 3.5);
  }
}
