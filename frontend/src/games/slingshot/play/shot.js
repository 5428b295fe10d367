import { predictLaunch, predictTap } from './trajectory.js';

/** @import { BirdKind } from '../level.js' */
/** @import { Cue, Flight, Launched, Point, Settled, Tapped } from '../types.js' */
/** @import { World } from './world.js' */

/** @typedef {{ ms: number, x: number, y: number, angle: number }} Key */
/** @typedef {{ endMs: number, tracks: Map<number, Key[]>, cues: Cue[] }} Reel a flight, decoded or predicted */

/** Someone else's bird is drawn back first. That also lets a late tap arrive before the bird gets that far. */
export const WIND_UP_MS = 650;

/**
 * @param {Flight} flight
 * @returns {Reel}
 */
function reelOf({ endMs, tracks, cues }) {
  const decoded = new Map();
  for (const { id, keys } of tracks) {
    const track = [];
    for (let at = 0, ms = 0, x = 0, y = 0, angle = 0; at < keys.length; at += 4) {
      [ms, x, y, angle] = [ms + keys[at], x + keys[at + 1], y + keys[at + 2], angle + keys[at + 3]];
      track.push({ ms, x: x / 10, y: y / 10, angle: angle / 10 });
    }
    decoded.set(id, track);
  }
  return { endMs, tracks: decoded, cues };
}

/**
 * @param {Key[]} track
 * @param {number} ms
 */
function poseOn(track, ms) {
  const next = track.findIndex((key) => key.ms > ms);
  const [from, to] = next < 0 ? [track[track.length - 1]] : next === 0 ? [track[0]] : [track[next - 1], track[next]];
  if (!to) return { x: from.x, y: from.y, angle: from.angle };
  const share = (ms - from.ms) / (to.ms - from.ms);
  const between = (/** @type {keyof Key} */ field) => from[field] + (to[field] - from[field]) * share;
  return { x: between('x'), y: between('y'), angle: between('angle') };
}

/** One shot and its clock. It plays what is predicted until the server's frames come, and waits where neither is known. */
export class Shot {
  /**
   * @param {World} world
   * @param {BirdKind} bird
   * @param {Point} pull
   * @param {boolean} isMine whether it was let go on this page
   */
  constructor(world, bird, pull, isMine) {
    this.world = world;
    this.bird = bird;
    this.pull = pull;
    this.isMine = isMine;
    /** Since the launch. */
    this.ms = isMine ? 0 : -WIND_UP_MS;
    this.untapped = predictLaunch(world, bird, pull);
    /** @type {number | null} null until the server has taken the launch */
    this.contactMs = null;
    /** @type {{ atMs: number, reel: Reel, isSure: boolean } | null} */
    this.tap = null;
    /** @type {Settled | null} */
    this.settled = null;
    /** @type {Cue[]} not played yet */
    this.cues = [];
  }

  get canTap() {
    const isBeforeContact = this.ms < (this.contactMs ?? Number.POSITIVE_INFINITY);
    return this.isMine && this.bird !== 'plain' && !this.tap && !this.settled && isBeforeContact;
  }

  /** As far as the clock may run with what is known. */
  get knownMs() {
    if (this.tap) return this.tap.reel.endMs;
    const mayYetBeTapped = !this.isMine && !this.settled && this.contactMs !== null;
    return mayYetBeTapped ? Math.min(this.untapped.endMs, (this.contactMs ?? 0) - 1) : this.untapped.endMs;
  }

  /** When the bird first touches something, as far as is known. */
  get hitMs() {
    const { tap } = this;
    if (!tap) return Math.min(this.contactMs ?? Number.POSITIVE_INFINITY, this.untapped.endMs);
    if (this.bird === 'bomb') return tap.atMs - 1;
    const touch = tap.reel.cues.find(({ kind, id }) => kind !== 'power' && id >= this.world.birdId);
    return touch?.ms ?? tap.reel.endMs;
  }

  get isWaiting() {
    return this.ms >= this.knownMs;
  }

  /** @param {Launched} launched */
  confirm({ flight, contactMs }) {
    this.untapped = reelOf(flight);
    this.contactMs = contactMs;
    const { tap } = this;
    this.cues = tap ? [...flight.cues.filter(({ ms }) => ms < tap.atMs), ...this.cues] : flight.cues;
  }

  /** Uses the bird's power now, and returns the time to tell the server. */
  usePower() {
    const atMs = this.ms - (this.ms % this.world.constants.stepMs);
    const reel = predictTap(this.world, this.bird, this.pull, atMs);
    this.tap = { atMs, reel, isSure: false };
    this.cues = reel.cues;
    return atMs;
  }

  /** @param {Tapped} tapped */
  confirmTap({ atMs, flight }) {
    const predicted = this.tap?.reel.cues ?? [];
    const isNews = (/** @type {Cue} */ cue) => !predicted.some(({ kind, id }) => kind === cue.kind && id === cue.id);
    const earlier = this.tap ? this.cues : this.cues.filter(({ ms }) => ms < atMs);
    this.cues = [...earlier, ...flight.cues.filter(isNews)];
    this.tap = { atMs, reel: reelOf(flight), isSure: true };
  }

  /** Goes back to the untapped flight, unless the server has taken the tap. */
  dropTap() {
    const { tap } = this;
    if (!tap || tap.isSure) return;
    this.cues = this.untapped.cues.filter(({ ms }) => ms >= tap.atMs);
    this.tap = null;
  }

  /** @param {Settled} settled */
  settle(settled) {
    this.dropTap();
    this.settled = settled;
  }

  /**
   * Runs the clock, moves the world's pieces, and returns the cues that have come due.
   * @param {number} ms
   */
  advance(ms) {
    this.ms = Math.max(this.ms, Math.min(this.ms + ms, this.knownMs));
    for (const piece of this.world.pieces.values()) {
      const tapped = this.tap && this.ms >= this.tap.atMs ? this.tap : null;
      const track = tapped?.reel.tracks.get(piece.id);
      const earlier = this.untapped.tracks.get(piece.id);
      if (track) Object.assign(piece, poseOn(track, this.ms));
      else if (earlier) Object.assign(piece, poseOn(earlier, tapped?.atMs ?? this.ms));
    }
    const due = this.cues.filter((cue) => cue.ms <= this.ms);
    if (due.length > 0) this.cues = this.cues.slice(due.length);
    return due;
  }

  /**
   * The birds that are on the stage at this time.
   * @param {number} [ms]
   */
  birdsAt(ms = this.ms) {
    const { tracks } = this.tap && ms >= this.tap.atMs ? this.tap.reel : this.untapped;
    return [0, 1, 2].flatMap((index) => {
      const id = this.world.birdId + index;
      const track = tracks.get(id);
      const isThere = track && ms >= track[0].ms && Math.min(ms, this.knownMs) <= track[track.length - 1].ms;
      return isThere ? [{ id, ...poseOn(track, ms) }] : [];
    });
  }
}
