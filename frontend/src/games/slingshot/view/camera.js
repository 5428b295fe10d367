import { STAGE_HEIGHT, STAGE_WIDTH } from '../level.js';

/** @import { Box } from '../art/scenery.js' */
/** @import { Level } from '../level.js' */
/** @import { Point } from '../types.js' */

/** @typedef {{ x: number, lift: number, scale: number }} Look the x in the middle, the height above the floor, and CSS pixels a level pixel */

/** In level pixels: room for a full pull and the waiting birds, clear of a phone's edge. */
const LEFT_MARGIN = 90;
const RIGHT_MARGIN = 30;
const UPRIGHT_SPAN = 640;
/** A level is shown whole if that makes it no smaller than this. */
const MILD_ZOOM = 0.8;
const GLIDE_MS = 230;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** What part of a level a canvas shows. It glides towards its goal by elapsed time. */
export class Camera {
  constructor() {
    this.size = { width: STAGE_WIDTH, height: STAGE_HEIGHT };
    /** @type {Pick<Level, 'width' | 'ground' | 'sling'>} */
    this.level = { width: STAGE_WIDTH, ground: 580, sling: { x: 150, y: 480 } };
    /** @type {Look} */
    this.look = { x: STAGE_WIDTH / 2, lift: 0, scale: 1 };
    this.goal = this.look;
  }

  get isUpright() {
    return this.size.height > this.size.width * 1.1;
  }

  /** The lowest y that is always in view. */
  get floor() {
    return Math.max(STAGE_HEIGHT, this.level.ground + 60);
  }

  /** Where the floor is on the canvas. Upright, there is earth below it for the thumb and the buttons. */
  get baseline() {
    return this.size.height * (this.isUpright ? 0.85 : 1);
  }

  get wholeScale() {
    return Math.min(this.size.width / (this.level.width + LEFT_MARGIN + RIGHT_MARGIN), this.baseline / STAGE_HEIGHT);
  }

  get usualScale() {
    const span = this.isUpright ? UPRIGHT_SPAN : STAGE_WIDTH + LEFT_MARGIN + RIGHT_MARGIN;
    const scale = Math.min(this.size.width / span, this.baseline / STAGE_HEIGHT);
    return this.wholeScale >= scale * MILD_ZOOM ? this.wholeScale : scale;
  }

  /** @returns {Box} */
  get view() {
    const from = this.toLevel({ x: 0, y: 0 });
    const to = this.toLevel({ x: this.size.width, y: this.size.height });
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** @param {Point} point */
  toLevel({ x, y }) {
    const { look } = this;
    return {
      x: look.x + (x - this.size.width / 2) / look.scale,
      y: this.floor - look.lift + (y - this.baseline) / look.scale,
    };
  }

  /** @param {Point} point */
  toCanvas({ x, y }) {
    const corner = this.toLevel({ x: 0, y: 0 });
    return { x: (x - corner.x) * this.look.scale, y: (y - corner.y) * this.look.scale };
  }

  /** @param {Look} look */
  jump(look) {
    this.goal = this.bounded(look);
    this.look = this.goal;
  }

  /** @param {Point} by in CSS pixels, as the hand moved */
  pan(by) {
    const { x, lift, scale } = this.look;
    this.jump({ x: x - by.x / scale, lift: lift + by.y / scale, scale });
  }

  /**
   * @param {number} factor
   * @param {Point} [about] the place on the canvas that stays put
   */
  zoom(factor, about = { x: this.size.width / 2, y: this.baseline }) {
    const held = this.toLevel(about);
    this.jump({ ...this.look, scale: this.look.scale * factor });
    const moved = this.toCanvas(held);
    this.pan({ x: about.x - moved.x, y: about.y - moved.y });
  }

  /**
   * @param {number} ms
   * @returns {boolean} whether it is still on its way
   */
  advance(ms) {
    const { look, goal } = this;
    const left = Math.exp(-ms / GLIDE_MS);
    const toward = (/** @type {keyof Look} */ field) => goal[field] + (look[field] - goal[field]) * left;
    const next = { x: toward('x'), lift: toward('lift'), scale: toward('scale') };
    const gap = Math.abs(next.x - goal.x) + Math.abs(next.lift - goal.lift) + Math.abs(next.scale - goal.scale) * 500;
    this.look = gap < 0.5 ? goal : next;
    return this.look !== goal;
  }

  /**
   * @param {Look} look
   * @returns {Look}
   */
  bounded(look) {
    const scale = clamp(look.scale, this.wholeScale * 0.7, this.usualScale * 3);
    const half = this.size.width / scale / 2;
    const [least, most] = [half - LEFT_MARGIN, this.level.width + RIGHT_MARGIN - half];
    return {
      x: least > most ? (least + most) / 2 : clamp(look.x, least, most),
      lift: clamp(look.lift, 0, Math.max(0, this.floor - this.baseline / scale)),
      scale,
    };
  }
}
