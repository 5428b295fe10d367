import { clamp01, easeInOut, easeOut, wobble } from '../../core/stage/easing.js';
import { prefersStillness } from '../../core/stage/motion.js';
import { Particles } from '../../core/stage/particles.js';
import { blend, roundedRect } from '../../core/stage/shapes.js';
import { Stage } from '../../core/stage/stage.js';
import { faceOutline, PITCH, paintHint, paintPicture, paintTile, paintTileShadow, paintTray, trayOf } from './art.js';
import { followPicture } from './pictures.js';
import { BLANK, directionOf, lineTo } from './position.js';
import { followPreferences, preferences } from './preferences.js';

/** @import { Point } from '../../core/stage/input.js' */
/** @import { Pen } from '../../core/stage/stage.js' */
/** @import { Position } from './position.js' */

/** @typedef {Point & { cell: number, shake: number, scale: number, motion?: object }} Piece */

const SLIDE_MS = 130;
const DEAL_MS = 260;
const CELEBRATION_MS = 900;
const TILE = { width: PITCH, height: PITCH };
const SHADOW = { width: PITCH * 1.3, height: PITCH * 1.3 };
const CONFETTI = ['#ffd166', '#ef6a4a', '#fff5dc', '#5cc8b8', '#7fb4f0'];

/** The tray and its tiles on a canvas. It shows positions, and knows nothing of rooms. */
export class Board {
  /**
   * @param {HTMLElement} container
   * @param {{ isPlain?: boolean }} [look] a plain board has numbers, whatever picture the player has chosen
   */
  constructor(container, { isPlain = false } = {}) {
    /** @type {Position} */
    this.position = { rows: 4, cols: 4, tiles: [] };
    this.tray = trayOf(this.position);
    this.stage = new Stage(container, this.tray, (pen) => this.draw(pen));
    this.timeline = this.stage.timeline;
    this.particles = new Particles(this.stage);
    /** @type {Map<number, Piece>} by tile */
    this.pieces = new Map();
    /** @type {HTMLCanvasElement | null | undefined} undefined until it has loaded */
    this.picture = isPlain ? null : undefined;
    /** @type {{ hint: number | null, focus: number | null, pressed: number[] }} cells */
    this.marks = { hint: null, focus: null, pressed: [] };
    // Shares, from 0 to 1.
    this.hintAge = 1;
    this.finish = 0;
    this.peeking = false;
    const repaint = () => {
      this.stage.sprites.clear();
      this.stage.redraw();
    };
    followPreferences(repaint);
    if (isPlain) return;
    followPicture((picture) => {
      this.picture = picture;
      // The tiles may have been restored before the picture that they are cut from.
      picture?.addEventListener('contextrestored', repaint);
      repaint();
    });
  }

  get isLively() {
    return preferences.animation && !prefersStillness();
  }

  /** @param {number} cell */
  centreOf(cell) {
    const { area } = this.tray;
    const { cols } = this.position;
    return { x: area.x + ((cell % cols) + 0.5) * PITCH, y: area.y + (Math.floor(cell / cols) + 0.5) * PITCH };
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    const { rows, cols } = this.position;
    const [row, col] = [Math.floor((y - this.tray.area.y) / PITCH), Math.floor((x - this.tray.area.x) / PITCH)];
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
  }

  /** @param {Position} position in place of all that was there */
  deal(position) {
    this.timeline.clear();
    this.particles.clear();
    this.position = position;
    this.tray = trayOf(position);
    this.marks = { hint: null, focus: null, pressed: [] };
    this.finish = 0;
    this.pieces.clear();
    for (const [cell, tile] of position.tiles.entries()) {
      if (tile === BLANK) continue;
      const piece = { ...this.centreOf(cell), cell, shake: 0, scale: this.isLively ? 0.6 : 1 };
      this.pieces.set(tile, piece);
      if (this.isLively) this.ripple(piece, DEAL_MS, (share) => 0.6 + 0.4 * easeOut(share));
    }
    this.stage.resize(this.tray);
  }

  /**
   * Sends each tile to its cell from wherever it is drawn, so that a fast hand never waits for an animation.
   * @param {Position} position
   * @param {boolean} [atOnce]
   */
  show(position, atOnce = false) {
    this.position = position;
    for (const [cell, tile] of position.tiles.entries()) {
      const piece = this.pieces.get(tile);
      if (!piece || piece.cell === cell) continue;
      piece.cell = cell;
      this.marks.hint = null;
      this.settle(piece, atOnce);
    }
  }

  /** @type {(piece: Piece, atOnce?: boolean) => void} */
  settle(piece, atOnce = false) {
    const [from, to] = [{ x: piece.x, y: piece.y }, this.centreOf(piece.cell)];
    piece.motion = from;
    /** @param {number} share */
    const update = (share) => {
      if (piece.motion !== from) return;
      piece.x = from.x + (to.x - from.x) * easeOut(share);
      piece.y = from.y + (to.y - from.y) * easeOut(share);
    };
    this.timeline.play({ ms: atOnce || !this.isLively ? 0 : SLIDE_MS, update });
  }

  /** @type {(piece: Piece, ms: number, scaleAt: (share: number) => number) => void} It spreads from the top left. */
  ripple(piece, ms, scaleAt) {
    const delayMs = (ms * (piece.x + piece.y)) / (this.tray.width + this.tray.height);
    this.timeline.play({ ms, update: (share) => Object.assign(piece, { scale: scaleAt(share) }) }, delayMs);
  }

  /**
   * Holds the tiles of a slide part of their way.
   * @param {number} cell
   * @param {number} share
   */
  hold(cell, share) {
    const direction = directionOf(this.position, cell);
    this.marks.pressed = lineTo(this.position, cell);
    for (const piece of this.piecesIn(this.marks.pressed)) {
      const { x, y } = this.centreOf(piece.cell);
      const way = share * PITCH;
      Object.assign(piece, { motion: undefined, x: x + direction.cols * way, y: y + direction.rows * way });
    }
    this.stage.redraw();
  }

  letGo() {
    for (const piece of this.piecesIn(this.marks.pressed.splice(0))) this.settle(piece);
  }

  /** @param {number[]} cells */
  piecesIn(cells) {
    return [...this.pieces.values()].filter((piece) => cells.includes(piece.cell));
  }

  /** @param {number} cell */
  refuse(cell) {
    const reach = prefersStillness() ? 0 : 4;
    for (const piece of this.piecesIn([cell]))
      this.timeline.play({ ms: 240, update: (share) => Object.assign(piece, { shake: reach * wobble(share) }) });
  }

  /** @param {number} cell */
  hint(cell) {
    this.marks.hint = cell;
    this.timeline.play({ ms: this.isLively ? 1400 : 0, update: (hintAge) => Object.assign(this, { hintAge }) });
  }

  /** @param {boolean} peeking */
  peek(peeking) {
    this.peeking = peeking;
    this.stage.redraw();
  }

  /** @param {boolean} withFanfare */
  complete(withFanfare) {
    const ms = withFanfare && this.isLively ? CELEBRATION_MS : 0;
    this.timeline.queue({ ms, update: (finish) => Object.assign(this, { finish }) });
    if (ms === 0) return;
    for (const piece of this.pieces.values()) this.ripple(piece, 320, (share) => 1 + 0.1 * Math.sin(share * Math.PI));
    const { width, height } = this.tray;
    const burst = { colours: CONFETTI, count: 60, speed: width * 1.3, size: width / 30, ms: 1900, gravity: height / 2 };
    for (const [index, across] of [0.5, 0.25, 0.75].entries()) {
      const start = () => this.particles.burst({ ...burst, x: width * across, y: height * (index ? 0.3 : 0.45) });
      this.timeline.play({ ms: 0, start }, 120 + index * 170);
    }
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { stage, tray, position, picture, marks } = this;
    /** @type {(point: Point, draw: () => void) => void} */
    const at = ({ x, y }, draw) => {
      pen.save();
      pen.translate(x, y);
      draw();
      pen.restore();
    };
    const middle = { x: tray.area.x + tray.area.width / 2, y: tray.area.y + tray.area.height / 2 };
    const withShadow = { width: tray.width, height: tray.height + tray.rim };
    at(middle, () => stage.stamp('tray', withShadow, (sprite) => paintTray(sprite, position)));
    if (picture === undefined) return;
    /** @type {(draw: (tile: number, piece: Piece) => void) => void} */
    const eachPiece = (draw) => {
      for (const [tile, piece] of this.pieces) {
        at(this.peeking ? this.centreOf(tile - 1) : { x: piece.x + piece.shake, y: piece.y }, () => {
          const scale = piece.scale * (marks.pressed.includes(piece.cell) ? 0.97 : 1);
          pen.scale(scale, scale);
          draw(tile, piece);
        });
      }
    };
    eachPiece(() => stage.stamp('shadow', SHADOW, paintTileShadow));
    const look = { ...preferences, picture };
    eachPiece((tile) => stage.stamp(`tile ${tile}`, TILE, (sprite) => paintTile(sprite, tile, position, look)));
    if (this.peeking || this.finish > 0) at(middle, () => this.drawWhole(pen));
    const { hint, focus } = marks;
    if (hint !== null && !this.peeking)
      at(this.centreOf(hint), () => paintHint(pen, directionOf(position, hint), 9 * wobble(this.hintAge)));
    if (focus !== null) at(this.centreOf(focus), () => drawFocus(pen));
    this.particles.draw(pen);
  }

  /** @param {Pen} pen The seams close over the picture, and a gleam crosses it. */
  drawWhole(pen) {
    const { picture, finish } = this;
    const { width, height } = this.tray.area;
    roundedRect(pen, -width / 2 - 2, -height / 2 - 2, width + 4, height + 4, 13);
    pen.clip();
    if (picture) {
      pen.globalAlpha = this.peeking ? 1 : easeInOut(clamp01(finish * 2 - 0.5));
      const size = { width: width + 4, height: height + 4 };
      this.stage.stamp('whole', size, (sprite) => {
        sprite.scale(size.width / width, size.height / height);
        paintPicture(sprite, picture, this.position);
      });
    }
    if (finish === 0 || finish === 1) return;
    const x = (finish * 3 - 1.5) * width;
    pen.globalAlpha = 1;
    pen.fillStyle = blend(pen.createLinearGradient(x - 90, -40, x + 90, 40), ['#ffffff00', '#ffffff80', '#ffffff00']);
    pen.fill();
  }
}

/** @param {Pen} pen */
function drawFocus(pen) {
  faceOutline(pen);
  Object.assign(pen, { lineWidth: 8, strokeStyle: '#ffffff' }).stroke();
  Object.assign(pen, { lineWidth: 4, strokeStyle: '#1b62c9' }).stroke();
}
