import { prefersStillness } from '../../../core/stage/motion.js';

/** @import { Point } from '../types.js' */
/** @import { Camera } from '../view/camera.js' */
/** @import { Shot } from './shot.js' */

const TARGET_MS = 1200;
const AFTERMATH_MS = 250;
/** The camera aims this far ahead of the bird, which makes up for its glide. */
const LEAD_MS = 330;
const HEADROOM = 70;

/** Points the camera: at the target first, then at the sling, then after the bird, unless the player steers it. */
export class Framing {
  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
    /** @type {number | null} the player's own zoom, as a multiple of the usual */
    this.zoom = null;
    /** @type {number | null} until the camera goes back to the sling */
    this.waitMs = null;
    this.isSteered = false;
  }

  get scale() {
    const { usualScale, wholeScale } = this.camera;
    return this.zoom === null && prefersStillness() ? wholeScale : usualScale * (this.zoom ?? 1);
  }

  /** @param {Point[]} pigs */
  introduce(pigs) {
    this.zoom = null;
    this.goHome();
    this.refit();
    if (pigs.length === 0) return;
    const mean = (/** @type {keyof Point} */ axis) => pigs.reduce((sum, pig) => sum + pig[axis], 0) / pigs.length;
    this.camera.jump(this.camera.on({ x: mean('x'), y: mean('y') }, this.scale));
    this.waitMs = TARGET_MS;
  }

  goHome() {
    this.waitMs = null;
    this.isSteered = false;
    this.camera.goal = this.camera.onSling(this.scale);
  }

  linger() {
    this.waitMs = AFTERMATH_MS;
  }

  /** The player has moved the camera, and it stays there until the next shot. */
  steered() {
    this.zoom = this.camera.look.scale / this.camera.usualScale;
    this.waitMs = null;
    this.isSteered = true;
  }

  /** Between the whole level and a closer look. */
  toggleWhole() {
    const { wholeScale, usualScale } = this.camera;
    const closer = usualScale > wholeScale ? 1 : 1.5;
    this.zoom = this.scale > wholeScale * 1.01 ? wholeScale / usualScale : closer;
    this.goHome();
  }

  /** After a change of the canvas's size. */
  refit() {
    const { camera, scale } = this;
    camera.jump(this.waitMs === null && !this.isSteered ? camera.onSling(scale) : { ...camera.look, scale });
  }

  /**
   * @param {number} ms
   * @param {Shot | null} shot
   * @returns {boolean} whether the camera moves, or soon will
   */
  advance(ms, shot) {
    if (this.waitMs !== null) this.waitMs -= ms;
    if (this.waitMs !== null && this.waitMs <= 0) this.goHome();
    if (shot && !this.isSteered && !prefersStillness()) this.follow(shot);
    return this.camera.advance(prefersStillness() ? Number.POSITIVE_INFINITY : ms) || this.waitMs !== null;
  }

  /** @param {Shot} shot */
  follow(shot) {
    const { camera } = this;
    const birds = shot.birdsAt(Math.min(shot.ms + LEAD_MS, shot.knownMs));
    if (birds.length === 0) return;
    const x = birds.reduce((sum, bird) => sum + bird.x, 0) / birds.length;
    const y = Math.min(...birds.map((bird) => bird.y));
    const scale = Math.min(this.scale, y < HEADROOM ? camera.baseline / (camera.floor - y + HEADROOM) : this.scale);
    const hasLanded = shot.ms > (shot.contactMs ?? Number.POSITIVE_INFINITY);
    // A bird that bounces back must not take the camera away from the damage.
    const way = -Math.sign(shot.pull.x);
    camera.goal = camera.on({ x: hasLanded && (x - camera.goal.x) * way < 0 ? camera.goal.x : x, y }, scale);
  }
}
