import { Camera, clamp } from './camera.js';

/** @import { Box } from '../art/scenery.js' */
/** @import { Look } from './camera.js' */

/**
 * A band across the canvas, in CSS pixels from its top.
 * @typedef {object} Pane
 * @property {number} top
 * @property {number} bottom
 * @property {number} ceiling what must be seen stays below it, clear of the score
 * @property {number} baseline where the ground lies
 */

/** @typedef {{ left: number, right: number }} Margins in CSS pixels */

/** In CSS pixels a level pixel, as far as a player may zoom. */
const CLOSEST = 5;

/** A camera for play. It shows the level in one pane of the canvas, and the ground stays put as it zooms. */
export class PaneCamera extends Camera {
  constructor() {
    super();
    /** @type {Pane} */
    this.pane = { top: 0, bottom: this.size.height, ceiling: 0, baseline: this.size.height };
  }

  get floor() {
    return this.level.ground;
  }

  get baseline() {
    return this.pane.baseline;
  }

  /** @returns {Box} */
  get view() {
    return { ...super.view, top: this.yAt(this.pane.top), bottom: this.yAt(this.pane.bottom) };
  }

  /** @param {number} y on the canvas */
  yAt(y) {
    return this.toLevel({ x: 0, y }).y;
  }

  /**
   * The closest look that holds the box, and the ground below it.
   * @param {Omit<Box, 'bottom'>} box
   * @param {Margins} margins
   * @param {number} closest the largest scale
   * @returns {Look}
   */
  holding({ left, right, top }, margins, closest) {
    const scale = Math.min(
      closest,
      (this.size.width - margins.left - margins.right) / Math.max(1, right - left),
      (this.baseline - this.pane.ceiling) / Math.max(1, this.floor - top),
    );
    return { x: (left + right + (margins.right - margins.left) / scale) / 2, lift: 0, scale };
  }

  /**
   * @param {Look} look
   * @returns {Look}
   */
  bounded(look) {
    const scale = clamp(look.scale, this.wholeScale * 0.6, CLOSEST);
    return {
      x: clamp(look.x, 0, this.level.width),
      lift: clamp(look.lift, 0, Math.max(0, this.floor - this.baseline / scale)),
      scale,
    };
  }
}
