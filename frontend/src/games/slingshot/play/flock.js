import { clamp01, easeInOut } from '../../../core/stage/easing.js';
import { fill, inked, line, oval, posed } from '../art/brush.js';
import { flownAt, SNAP_MS } from './release.js';
import { arcOf, speedOf } from './trajectory.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Point } from '../types.js' */
/** @import { Sprites } from '../view/sprites.js' */
/** @import { Rig } from './layout.js' */
/** @import { Shot } from './shot.js' */
/** @import { World } from './world.js' */

const ARC_MS = 432;
const TRAIL_GAP_MS = 40;
/** A bird that left a large sling has its own size after this, or before it hits. */
const RECEDE_MS = 900;

/** @type {(shot: Shot, rig: Rig) => number} */
const drawnMs = ({ ms, pull, world }, { reach }) =>
  flownAt(ms, Math.hypot(pull.x, pull.y) * reach, speedOf(world.constants, pull));

/** The birds in the air, with the arc ahead and the trail behind. */
export class Flock {
  /** @param {Sprites} sprites */
  constructor(sprites) {
    this.sprites = sprites;
    /** @type {Point[]} */
    this.trail = [];
    this.trailMs = 0;
    /** @type {Set<number>} the birds of this shot that have touched something */
    this.landed = new Set();
    /** @type {Map<number, number>} in degrees */
    this.headings = new Map();
  }

  release() {
    Object.assign(this, { trail: [], trailMs: SNAP_MS });
    this.landed.clear();
    this.headings.clear();
  }

  /**
   * @param {Shot} shot
   * @param {Rig} rig
   */
  extendTrail(shot, rig) {
    for (; shot.ms >= SNAP_MS && this.trailMs <= drawnMs(shot, rig); this.trailMs += TRAIL_GAP_MS)
      this.trail.push(...shot.birdsAt(this.trailMs).filter((bird) => this.isAirborne(bird)));
  }

  /** @param {{ id: number, angle: number }} bird */
  isAirborne({ id, angle }) {
    return Math.abs(angle) < 1 && !this.landed.has(id);
  }

  /**
   * @param {Pen} pen
   * @param {number} size of a dot
   */
  drawTrail(pen, size) {
    pen.beginPath();
    for (const [index, { x, y }] of this.trail.entries()) {
      const radius = index % 3 ? size : size * 1.5;
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, 2 * Math.PI);
    }
    pen.fillStyle = 'rgba(255,255,255,0.8)';
    pen.fill();
  }

  /**
   * @param {Pen} pen
   * @param {World} world
   * @param {Point} pull
   * @param {number} size of the first dot
   */
  drawArc(pen, world, pull, size) {
    if (Math.hypot(pull.x, pull.y) < world.constants.minPull) return;
    for (const [step, { x, y, ms }] of arcOf(world, pull, ARC_MS).entries()) {
      if (step === 0 || step % 3) continue;
      const dot = oval(x, y, size * (1 - (0.5 * ms) / ARC_MS));
      fill(pen, dot, '#ffffff');
      line(pen, dot, size * 0.28);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Shot} shot
   * @param {Rig} rig
   * @param {{ top: number, pixel: number }} view its upper edge, and a CSS pixel, in level pixels
   */
  drawFlying(pen, shot, rig, { top, pixel }) {
    if (shot.ms < SNAP_MS) return;
    const ms = drawnMs(shot, rig);
    const receded = easeInOut(clamp01(ms / Math.max(1, Math.min(RECEDE_MS, shot.hitMs))));
    const size = rig.size + (Math.max(1, rig.farScale * pixel) - rig.size) * receded;
    const earlier = shot.birdsAt(Math.max(0, ms - 16));
    for (const bird of shot.birdsAt(ms)) {
      const isAirborne = this.isAirborne(bird);
      const from = earlier.find(({ id }) => id === bird.id) ?? bird;
      const [dx, dy] = ms < 16 ? [-shot.pull.x, -shot.pull.y] : [bird.x - from.x, bird.y - from.y];
      if (isAirborne && (dx || dy)) this.headings.set(bird.id, (Math.atan2(dy, dx) * 180) / Math.PI);
      const angle = (this.headings.get(bird.id) ?? 0) + bird.angle;
      if (bird.y < top - 16 * size) pointUp(pen, { x: bird.x, y: top }, pixel);
      posed(pen, { x: bird.x, y: bird.y, angle }, () => {
        const isPowered = isAirborne && shot.tap && ms >= shot.tap.atMs && shot.bird !== 'splitter';
        const rush = isPowered ? 0.8 : isAirborne ? (shot.ms - ms) / SNAP_MS : 0;
        pen.scale(size, size);
        if (rush > 0.1) line(pen, `M-22-9h${-rush * 34}M-26 0h${-rush * 56}M-22 9h${-rush * 28}`, 2.5, '#ffffff');
        pen.scale(1 + rush * 0.3, 1 - rush * 0.18);
        this.sprites.bird(pen, shot.bird, isAirborne ? 'keen' : 'dazed');
      });
    }
  }
}

/**
 * Marks a bird that is above the screen.
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} pixel
 */
function pointUp(pen, at, pixel) {
  posed(pen, at, () => {
    pen.scale(pixel, pixel);
    inked(pen, 'M0 6l10 14h-20z', '#ffffff');
  });
}
