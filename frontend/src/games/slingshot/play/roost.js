import { easeInOut, easeOut, wobble } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { BIRDS } from '../art/birds.js';
import { line, posed } from '../art/brush.js';
import { footing, paintFork, paintKnoll } from '../art/sling.js';
import { SNAP_MS, stretchAt } from './release.js';
import { WIND_UP_MS } from './shot.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { BirdMood } from '../art/birds.js' */
/** @import { Level } from '../level.js' */
/** @import { Point } from '../types.js' */
/** @import { Sprites } from '../view/sprites.js' */
/** @import { Rig } from './layout.js' */
/** @import { Playback } from './playback.js' */
/** @import { World } from './world.js' */

const WOBBLE_MS = 520;
const HOP_MS = 380;
const CHEER_MS = 900;
/** In the sling's own pixels: the least from its rest to its foot, and where the next bird waits. */
const [SHORTEST, FIRST_PERCH] = [80, -24];
/** Those that wait are smaller, and duck under a pull, so that the bird in hand stands out. */
const [WAITING_SIZE, DUCKED] = [0.74, 0.7];

/** @type {(point: Point, factor: number) => Point} */
const times = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
/** @type {(seconds: number, who: number) => boolean} */
export const blinks = (seconds, who) => seconds > 0 && (seconds + who * 1.37) % (3.1 + (who % 3) * 0.6) < 0.17;

/** @type {(level: Level, rig: Rig, x: number) => number} */
const depthAt = (level, { size }, x) => (footing(level, level.sling.x + x * size) - level.sling.y) / size;
/**
 * A sling that is drawn too large for its place stands on a knoll in front of it.
 * @type {(level: Level, rig: Rig) => boolean}
 */
const needsKnoll = (level, rig) => rig.size > 1 && depthAt(level, rig, 0) < SHORTEST;

/**
 * Where a bird waits, from the sling's rest and in the sling's own pixels.
 * @param {World} world
 * @param {Rig} rig
 * @param {number} place from 0, for the next
 */
export function perch({ level, birdsLeft }, rig, place) {
  /** @type {(x: number) => number} */
  const floor = (x) => (needsKnoll(level, rig) ? SHORTEST : depthAt(level, rig, x));
  // On a narrow ledge the birds huddle, rather than stand in the air or in the rock.
  let last = FIRST_PERCH;
  while (last - 20 > -rig.room && Math.abs(floor(last - 15) - floor(last)) < 20) last -= 5;
  const x = FIRST_PERCH - place * Math.max(5, Math.min(32, (FIRST_PERCH - last) / Math.max(1, birdsLeft - 2)));
  return { x, y: floor(x) };
}

/** The sling, the bird in it, and those that wait their turn. */
export class Roost {
  /** @param {Sprites} sprites */
  constructor(sprites) {
    this.sprites = sprites;
    /** @type {Point | null} */
    this.pull = null;
    /** @type {{ pull: Point, age: number } | null} */
    this.snap = null;
    this.hopAge = HOP_MS;
    this.cheerAge = CHEER_MS;
  }

  /** @param {Point} pull */
  release(pull) {
    Object.assign(this, { pull: null, snap: { pull, age: 0 } });
  }

  reload() {
    this.hopAge = prefersStillness() ? HOP_MS : 0;
  }

  cheer() {
    this.cheerAge = 0;
  }

  /**
   * @param {number} ms
   * @returns {boolean} whether the band, a hop or a cheer goes on
   */
  advance(ms) {
    this.hopAge = Math.min(HOP_MS, this.hopAge + ms);
    this.cheerAge = Math.min(CHEER_MS, this.cheerAge + ms);
    if (this.snap) this.snap.age += ms;
    if (this.snap && this.snap.age >= SNAP_MS + WOBBLE_MS) this.snap = null;
    return this.snap !== null || this.hopAge < HOP_MS || this.cheerAge < CHEER_MS;
  }

  /**
   * @param {Pen} pen
   * @param {Playback} playback
   * @param {{ rig: Rig, seconds: number, night: boolean, pull: Point | null }} scene
   */
  draw(pen, playback, { rig, seconds, night, pull: held }) {
    const { world, shot, flying } = playback;
    const { level, waitingBirds: birds } = world;
    const pull = held ?? (shot && shot.ms < 0 ? times(shot.pull, easeOut(1 + shot.ms / WIND_UP_MS)) : null);
    const isLoaded = !flying && birds.length > 0 && !world.stars;
    const hop = pull ? 1 : this.hopAge / HOP_MS;
    const foot = needsKnoll(level, rig) ? SHORTEST : depthAt(level, rig, 0);
    /** @type {(pouch?: Point, load?: Parameters<typeof paintFork>[3]) => void} */
    const fork = (pouch, load) => paintFork(pen, foot, pouch && times(pouch, rig.reach / rig.size), load);

    pen.save();
    pen.translate(level.sling.x, level.sling.y);
    pen.scale(rig.size, rig.size);
    if (needsKnoll(level, rig)) paintKnoll(pen, level.background, SHORTEST, night);
    this.drawQueue(pen, world, { rig, seconds, isDucking: pull !== null }, isLoaded ? easeInOut(hop) : null);
    if (flying && flying.ms < SNAP_MS) {
      const left = stretchAt(flying.ms);
      fork(times(flying.pull, left), this.loadOf(pen, flying.bird, 'keen', flying.pull, 1 - left));
    } else if (!isLoaded) fork(this.emptyPouch());
    else if (hop < 1) {
      const from = perch(world, rig, 0);
      const y = (from.y - BIRDS[birds[0]].radius) * (1 - hop) - Math.sin(hop * Math.PI) * 60;
      fork();
      posed(pen, { x: from.x * (1 - hop), y, angle: hop * 360 }, () => this.sprites.bird(pen, birds[0], 'happy'));
    } else if (pull && Math.hypot(pull.x, pull.y) >= world.constants.minPull)
      fork(pull, this.loadOf(pen, birds[0], 'keen', pull));
    else fork(pull ?? undefined, this.loadOf(pen, birds[0], blinks(seconds, 0) ? 'blink' : 'calm'));
    pen.restore();
  }

  /**
   * @param {Pen} pen
   * @param {World} world
   * @param {{ rig: Rig, seconds: number, isDucking: boolean }} scene
   * @param {number | null} hop how far the first bird is on its way into the sling; null while it waits too
   */
  drawQueue(pen, world, { rig, seconds, isDucking }, hop) {
    const birds = world.waitingBirds;
    const isCheering = Boolean(world.stars) || this.cheerAge < CHEER_MS;
    for (let index = birds.length - 1; index >= (hop === null ? 0 : 1); index--) {
      const { x, y } = perch(world, rig, index - (hop ?? 0));
      const bounce = isCheering
        ? Math.abs(Math.sin(seconds * 9 + index * 2.1)) * 22
        : Math.max(0, Math.sin(seconds * 5 + index * 2.1) - 0.55) * 14;
      const mood = isCheering ? 'happy' : isDucking || blinks(seconds, index) ? 'blink' : 'calm';
      posed(pen, { x, y: y - (seconds > 0 && !isDucking ? bounce : 0) }, () => {
        pen.scale(WAITING_SIZE, WAITING_SIZE * (isDucking ? DUCKED : 1));
        pen.translate(0, -BIRDS[birds[index]].radius);
        this.sprites.bird(pen, birds[index], mood);
      });
    }
  }

  /**
   * @param {Pen} pen
   * @param {World['waitingBirds'][0]} bird
   * @param {BirdMood} mood
   * @param {Point} [pull] it faces the other way
   * @param {number} [rush] from 0 to 1, as the band flings it
   */
  loadOf(pen, bird, mood, pull, rush = 0) {
    const paint = () => {
      if (pull) pen.rotate(Math.atan2(-pull.y, -pull.x));
      if (rush > 0 && !prefersStillness()) {
        line(pen, `M-22-9h${-rush * 34}M-26 0h${-rush * 56}M-22 9h${-rush * 28}`, 2.5, 'rgba(255,255,255,0.85)');
        pen.scale(1 + rush * 0.3, 1 - rush * 0.18);
      }
      this.sprites.bird(pen, bird, mood);
    };
    return { radius: BIRDS[bird].radius, paint };
  }

  emptyPouch() {
    if (!this.snap || prefersStillness()) return undefined;
    return times(this.snap.pull, -0.24 * wobble(Math.max(0, this.snap.age - SNAP_MS) / WOBBLE_MS, 4));
  }
}
