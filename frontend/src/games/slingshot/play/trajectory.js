// A bird's way through the air, worked out as the server does it, so that no launch or tap waits for an answer.

import { radians } from '../level.js';

/** @import { BirdKind } from '../level.js' */
/** @import { Cue, Point } from '../types.js' */
/** @import { Reel } from './shot.js' */
/** @import { World } from './world.js' */

/** @typedef {{ ms: number, x: number, y: number, angle: number, vx: number, vy: number }} Motion */

const LONGEST_MS = 12_000;

/**
 * @param {World['constants']} constants
 * @param {Point} pull
 * @returns {number} px/s
 */
export function speedOf({ maxPull, topSpeed }, pull) {
  const t = Math.min(Math.hypot(pull.x, pull.y), maxPull) / maxPull;
  return topSpeed * (0.3 * t + 0.7 * t * t);
}

/**
 * @param {World} world
 * @param {Point} pull
 * @returns {Motion}
 */
function leaving({ level, constants }, pull) {
  const length = Math.hypot(pull.x, pull.y);
  const speed = speedOf(constants, pull);
  return { ms: 0, ...level.sling, angle: 0, vx: (-pull.x / length) * speed, vy: (-pull.y / length) * speed };
}

/**
 * @param {World} world
 * @param {Motion} start
 * @param {(motion: Motion) => boolean} isLast
 */
function fly({ level, constants }, start, isLast) {
  const dt = constants.stepMs / 1000;
  const kept = (1 - (level.air_resistance ?? 0) / 100) ** dt;
  const path = [start];
  for (let now = start; !isLast(now) && now.ms < LONGEST_MS; path.push(now)) {
    let { vx, vy } = now;
    for (const gust of level.gusts) {
      if (Math.abs(now.x - gust.x) > gust.w / 2 || Math.abs(now.y - gust.y) > gust.h / 2) continue;
      vx += gust.ax * dt;
      vy += gust.ay * dt;
    }
    vx = (vx + level.wind * dt) * kept;
    vy = vy * kept + constants.gravity * dt;
    now = { ms: now.ms + constants.stepMs, x: now.x + vx * dt, y: now.y + vy * dt, angle: 0, vx, vy };
  }
  return path;
}

/**
 * Whether the bird is about to touch something. Every piece counts as its box, so this errs on the early side.
 * @param {World} world
 * @param {BirdKind} bird
 * @returns {(at: Point) => boolean}
 */
function nearsContact(world, bird) {
  const reach = world.constants.birdRadius[bird];
  const { ground, width } = world.level;
  return ({ x, y }) =>
    y + reach >= ground ||
    x < 0 ||
    x > width ||
    [...world.pieces.values()].some((piece) => {
      const side = 2 * (world.pigOf(piece.id)?.r ?? 0);
      const { w, h } = world.blockOf(piece.id) ?? { w: side, h: side };
      const [cos, sin] = [Math.cos(radians(piece.angle)), Math.sin(radians(piece.angle))];
      const [dx, dy] = [x - piece.x, y - piece.y];
      return Math.abs(dx * cos + dy * sin) < w / 2 + reach && Math.abs(dy * cos - dx * sin) < h / 2 + reach;
    });
}

/**
 * The start of a flight, for the aiming arc.
 * @param {World} world
 * @param {Point} pull
 * @param {number} ms
 */
export const arcOf = (world, pull, ms) =>
  fly(world, leaving(world, pull), (motion) => motion.ms >= ms || motion.y > world.level.ground);

/**
 * @param {World} world
 * @param {BirdKind} bird
 * @param {Point} pull
 * @returns {Reel} which ends where only the server can say what happens
 */
export function predictLaunch(world, bird, pull) {
  const path = fly(world, leaving(world, pull), nearsContact(world, bird));
  return { endMs: path[path.length - 1].ms, tracks: new Map([[world.birdId, path]]), cues: [] };
}

/**
 * @param {World} world
 * @param {BirdKind} bird
 * @param {Point} pull
 * @param {number} atMs a whole step
 * @returns {Reel}
 */
export function predictTap(world, bird, pull, atMs) {
  const { constants, birdId } = world;
  const [at] = fly(world, leaving(world, pull), ({ ms }) => ms >= atMs).slice(-1);
  /** @type {(kind: Cue['kind'], value?: number) => Cue} */
  const cue = (kind, value = 0) => ({ ms: atMs, kind, id: birdId, x: at.x, y: at.y, value });
  if (bird === 'bomb') {
    const cues = [cue('power'), cue('vanish'), cue('explosion', constants.blastRadius)];
    return { endMs: atMs, tracks: new Map(), cues };
  }

  /** @type {(speed: number, degrees: number) => Motion} */
  const turned = (speed, degrees) => {
    const heading = Math.atan2(at.vy, at.vx) + radians(degrees);
    return { ...at, vx: speed * Math.cos(heading), vy: speed * Math.sin(heading) };
  };
  const starts =
    bird === 'splitter'
      ? [0, -1, 1].map((side) => turned(Math.hypot(at.vx, at.vy), side * constants.splitDegrees))
      : [
          bird === 'dart'
            ? turned(constants.dartSpeed, 0)
            : { ...at, vx: at.vx * constants.diveDrift, vy: constants.diveSpeed },
        ];
  const paths = starts.map((start) => fly(world, start, nearsContact(world, bird)));
  return {
    endMs: Math.min(...paths.map((path) => path[path.length - 1].ms)),
    tracks: new Map(paths.map((path, index) => [birdId + index, path])),
    cues: [cue('power')],
  };
}
