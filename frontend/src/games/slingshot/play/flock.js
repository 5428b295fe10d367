import { clamp01, easeInOut, easeOut, wobble } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { BIRDS } from '../art/birds.js';
import { fill, line, oval, posed } from '../art/brush.js';
import { footing, paintSling } from '../art/sling.js';
import { WIND_UP_MS } from './shot.js';
import { arcOf } from './trajectory.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Point } from '../types.js' */
/** @import { Sprites } from '../view/sprites.js' */
/** @import { Playback } from './playback.js' */
/** @import { Shot } from './shot.js' */
/** @import { World } from './world.js' */

const SNAP_MS = 100;
const WOBBLE_MS = 520;
const HOP_MS = 380;
const ARC_MS = 432;
const TRAIL_GAP_MS = 40;
/** How far behind the sling the queue may reach, in level pixels. */
const QUEUE_LENGTH = 170;

/** @type {(point: Point, factor: number) => Point} */
const times = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
/** @type {(seconds: number, who: number) => boolean} */
export const blinks = (seconds, who) => seconds > 0 && (seconds + who * 1.37) % (3.1 + (who % 3) * 0.6) < 0.17;

/**
 * Where a bird waits.
 * @param {World} world
 * @param {number} place from 0, for the next
 */
export function perch({ level, birdsLeft }, place) {
  const first = level.sling.x - 40;
  // On a narrow ledge the birds huddle, rather than stand in the air or in the rock.
  let length = 0;
  while (length < QUEUE_LENGTH && Math.abs(footing(level, first - length - 15) - footing(level, first - length)) < 20)
    length += 10;
  const x = first - place * Math.max(8, Math.min(42, length / Math.max(1, birdsLeft - 1)));
  return { x, y: footing(level, x) };
}

/** The sling and the birds: waiting, drawn back and flying, with the arc ahead and the trail behind. */
export class Flock {
  /** @param {Sprites} sprites */
  constructor(sprites) {
    this.sprites = sprites;
    /** @type {Point | null} */
    this.pull = null;
    /** @type {{ pull: Point, age: number } | null} */
    this.snap = null;
    this.hopAge = HOP_MS;
    /** @type {Point[]} */
    this.trail = [];
    this.trailMs = 0;
    /** @type {Set<number>} the birds of this shot that have touched something */
    this.landed = new Set();
    /** @type {Map<number, number>} in degrees */
    this.headings = new Map();
  }

  /** @param {Shot} shot */
  release({ pull }) {
    Object.assign(this, { pull: null, snap: { pull, age: 0 }, trail: [], trailMs: SNAP_MS });
    this.landed.clear();
    this.headings.clear();
  }

  reload() {
    this.hopAge = prefersStillness() ? HOP_MS : 0;
  }

  /**
   * @param {number} ms
   * @param {Shot | null} shot
   * @returns {boolean} whether the band or a hop goes on
   */
  advance(ms, shot) {
    this.hopAge = Math.min(HOP_MS, this.hopAge + ms);
    if (this.snap) this.snap.age += ms;
    if (this.snap && this.snap.age >= SNAP_MS + WOBBLE_MS) this.snap = null;
    for (; shot && this.trailMs <= shot.ms; this.trailMs += TRAIL_GAP_MS)
      this.trail.push(...shot.birdsAt(this.trailMs).filter((bird) => this.isAirborne(bird)));
    return this.snap !== null || this.hopAge < HOP_MS;
  }

  /** @param {{ id: number, angle: number }} bird */
  isAirborne({ id, angle }) {
    return Math.abs(angle) < 1 && !this.landed.has(id);
  }

  /**
   * @param {Pen} pen
   * @param {number} [size] of a dot
   */
  drawTrail(pen, size = 3) {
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
   * @param {Playback} playback
   * @param {number} seconds
   */
  drawSling(pen, { world, shot, flying }, seconds) {
    const windUp = shot && shot.ms < 0 ? times(shot.pull, easeOut(1 + shot.ms / WIND_UP_MS)) : null;
    const pull = this.pull ?? windUp;
    const birds = world.waitingBirds;
    const isLoaded = !flying && birds.length > 0 && !world.stars;
    const hop = pull ? 1 : this.hopAge / HOP_MS;

    for (let index = birds.length - 1; index >= (isLoaded ? 1 : 0); index--) {
      const { x, y } = perch(world, index - (isLoaded ? easeInOut(hop) : 0));
      const bounce =
        seconds > 0 ? Math.max(0, Math.sin(seconds * 5 + index * 2.1) - 0.55) * (world.stars ? 50 : 14) : 0;
      posed(pen, { x, y: y - BIRDS[birds[index]].radius - bounce }, () =>
        this.sprites.bird(pen, birds[index], blinks(seconds, index) ? 'blink' : 'calm'),
      );
    }

    if (!isLoaded) return paintSling(pen, world.level, this.emptyPouch());
    const { radius } = BIRDS[birds[0]];
    if (hop < 1) {
      const [from, to] = [perch(world, 0), world.level.sling];
      const y = from.y - radius + (to.y - from.y + radius) * hop - Math.sin(hop * Math.PI) * 60;
      paintSling(pen, world.level);
      return posed(pen, { x: from.x + (to.x - from.x) * hop, y, angle: hop * 360 }, () =>
        this.sprites.bird(pen, birds[0], 'calm'),
      );
    }
    const isTaut = pull && Math.hypot(pull.x, pull.y) >= world.constants.minPull;
    const paint = () => {
      if (isTaut) pen.rotate(Math.atan2(-pull.y, -pull.x));
      this.sprites.bird(pen, birds[0], isTaut ? 'keen' : blinks(seconds, 0) ? 'blink' : 'calm');
    };
    return paintSling(pen, world.level, pull ?? undefined, { radius, paint });
  }

  emptyPouch() {
    if (!this.snap) return undefined;
    const { pull, age } = this.snap;
    const swing = prefersStillness() ? 0 : -0.24 * wobble((age - SNAP_MS) / WOBBLE_MS, 4);
    return times(pull, age < SNAP_MS ? 1 - age / SNAP_MS : swing);
  }

  /**
   * @param {Pen} pen
   * @param {World} world
   * @param {number} [size] of the first dot
   */
  drawArc(pen, world, size = 5) {
    const { pull } = this;
    if (!pull || Math.hypot(pull.x, pull.y) < world.constants.minPull) return;
    for (const [step, { x, y, ms }] of arcOf(world, pull, ARC_MS).entries()) {
      if (step === 0 || step % 3) continue;
      const dot = oval(x, y, size * (1 - (0.5 * ms) / ARC_MS));
      fill(pen, dot, '#ffffff');
      line(pen, dot, 1.4);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Shot} shot
   */
  drawFlying(pen, shot) {
    // The server's bird starts at the sling's rest, and the drawn one catches up with it as the band snaps.
    const behind = times(shot.pull, 1 - clamp01(shot.ms / SNAP_MS));
    const earlier = shot.birdsAt(Math.max(0, shot.ms - 16));
    for (const bird of shot.birdsAt()) {
      const isAirborne = this.isAirborne(bird);
      const from = earlier.find(({ id }) => id === bird.id) ?? bird;
      const [dx, dy] = shot.ms < 16 ? [-shot.pull.x, -shot.pull.y] : [bird.x - from.x, bird.y - from.y];
      if (isAirborne && (dx || dy)) this.headings.set(bird.id, (Math.atan2(dy, dx) * 180) / Math.PI);
      const angle = (this.headings.get(bird.id) ?? 0) + bird.angle;
      posed(pen, { x: bird.x + behind.x, y: bird.y + behind.y, angle }, () => {
        if (isAirborne && shot.tap && shot.ms >= shot.tap.atMs && shot.bird !== 'splitter') {
          line(pen, 'M-34-9h-34M-40 0h-52M-34 9h-28', 3, 'rgba(255,255,255,0.85)');
          pen.scale(1.2, 0.88);
        }
        this.sprites.bird(pen, shot.bird, isAirborne ? 'keen' : 'dazed');
      });
    }
  }
}
