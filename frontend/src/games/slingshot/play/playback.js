import { Shot } from './shot.js';

/** @import { Cue, GameEvent, Point, Settled, View } from '../types.js' */
/** @import { World } from './world.js' */

/**
 * @typedef {object} Audience
 * @property {(shot: Shot) => void} released
 * @property {(cue: Cue, shot: Shot, isSkipped: boolean) => void} cued before the world takes the cue
 * @property {(settled: Settled) => void} ended
 */

const FAST_FORWARD = 4;

/** @param {number[]} pair */
const pointOf = ([x, y]) => ({ x, y });

/** Plays a room's shots, one after another, into a world. It knows no canvas and no socket. */
export class Playback {
  /**
   * @param {World} world
   * @param {Audience} audience
   */
  constructor(world, audience) {
    this.world = world;
    this.audience = audience;
    /** @type {Shot[]} */
    this.shots = [];
    /** @type {Shot | null} the one whose bird has left the sling */
    this.flying = null;
    this.isFast = false;
  }

  /** @returns {Shot | undefined} */
  get shot() {
    return this.shots[0];
  }

  get speed() {
    return this.isFast || this.shots.length > 2 ? FAST_FORWARD : 1;
  }

  /** Whether every shot whose end is known has been played. */
  get hasCaughtUp() {
    return !this.shot?.settled;
  }

  /** @param {Point} pull */
  launch(pull) {
    const shot = new Shot(this.world, this.world.waitingBirds[0], pull, true);
    this.shots.push(shot);
    this.advance(0);
    return shot;
  }

  /**
   * Puts a bird that the server refused back into the sling.
   * @param {Shot} shot
   */
  recall(shot) {
    if (this.shot !== shot || shot.contactMs !== null) return;
    this.shots.shift();
    this.flying = null;
    this.world.birdsLeft++;
  }

  /**
   * Takes up a flight that began before the snapshot. Its frames are not in the view, so it is predicted.
   * @param {NonNullable<View['flying']>} flying
   * @param {number} now
   * @param {boolean} isMine
   */
  resume({ bird, pull, at, contactMs }, now, isMine) {
    const shot = new Shot(this.world, bird, pointOf(pull), isMine);
    shot.contactMs = contactMs;
    shot.ms = Math.max(0, Math.min(now - at, shot.knownMs));
    this.shots.push(shot);
    this.flying = shot;
  }

  /** @param {GameEvent} event */
  take(event) {
    let last = this.shots[this.shots.length - 1];
    if (event.type === 'launched') {
      if (last?.contactMs !== null) {
        last = new Shot(this.world, event.bird, pointOf(event.pull), false);
        this.shots.push(last);
      }
      last.confirm(event);
    } else if (event.type === 'tapped') last?.confirmTap(event);
    else last?.settle(event);
  }

  /**
   * @param {number} ms Infinity skips all that is known, in silence
   * @returns {boolean} whether there is more to play
   */
  advance(ms) {
    const { shot, world } = this;
    if (!shot) return false;
    const isSkipped = ms === Number.POSITIVE_INFINITY;
    const cues = shot.advance(ms * this.speed);
    if (shot.ms >= 0 && this.flying !== shot) {
      this.flying = shot;
      world.birdsLeft--;
      this.audience.released(shot);
    }
    for (const cue of cues) {
      this.audience.cued(cue, shot, isSkipped);
      world.take(cue);
    }
    if (!shot.isWaiting || !shot.settled) return !shot.isWaiting;

    const { scene, score, bonus, stars } = shot.settled;
    world.arrange(scene);
    Object.assign(world, { score: score - bonus, stars });
    this.shots.shift();
    this.flying = null;
    this.isFast = false;
    this.audience.ended(shot.settled);
    return this.advance(isSkipped ? ms : 0);
  }
}
