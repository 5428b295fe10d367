// The road across the map. It runs up a tall screen, and along a phone that is held sideways.

/** @import { Point } from '../types.js' */

export const STOPS_IN_WORLD = 8;
/** In stops: the road from one world to the next, with its bridge, is this much longer. */
const CROSSING = 1.5;
/** In the map's pixels: before the first stop, and after the last, where the keep stands. */
const [LEAD_IN, LEAD_OUT] = [250, 400];
const HALF_SIGN = 95;

export class Trail {
  /**
   * @param {number} stops
   * @param {{ width: number, height: number }} screen in CSS pixels
   */
  constructor(stops, { width, height }) {
    this.stops = stops;
    this.isSideways = width > height && height <= 512;
    /** CSS pixels for one of the map's. */
    this.zoom = this.isSideways ? 1 : Math.max(1, Math.min(1.4, width / 900, height / 600));
    this.breadth = (this.isSideways ? height : width) / this.zoom;
    this.swing = this.isSideways ? this.breadth * 0.15 : Math.min(250, this.breadth * 0.25);
    this.middle = this.breadth * (this.isSideways ? 0.58 : 0.5);
    this.stride = this.isSideways ? 136 : this.swing > 180 ? 92 : 112;
    this.length = this.alongAt(this.paceOf(stops)) + LEAD_OUT + (this.isSideways ? 60 : 0);
    this.size = this.isSideways
      ? { width: this.length, height: this.breadth }
      : { width: this.breadth, height: this.length };
  }

  /**
   * How far along the road a level is, in strides.
   * @param {number} level from 1
   */
  paceOf(level) {
    return level - 1 + Math.floor((level - 1) / STOPS_IN_WORLD) * CROSSING;
  }

  /**
   * The pace at which the road enters a world.
   * @param {number} world from 2
   */
  borderOf(world) {
    return this.paceOf((world - 1) * STOPS_IN_WORLD) + 0.95;
  }

  /** @param {number} pace */
  alongAt(pace) {
    return LEAD_IN + pace * this.stride;
  }

  /** @param {number} pace */
  acrossAt(pace) {
    return this.middle + Math.sin(pace * 1.08 - 0.2) * this.swing;
  }

  /**
   * @param {number} along
   * @param {number} across
   * @returns {Point}
   */
  pointOf(along, across) {
    return this.isSideways ? { x: along, y: across } : { x: across, y: this.length - along };
  }

  /** @param {number} pace */
  at(pace) {
    return this.pointOf(this.alongAt(pace), this.acrossAt(pace));
  }

  /**
   * A place off the road, on the side that has more room.
   * @param {number} pace
   * @param {number} distance
   */
  beside(pace, distance) {
    const across = this.acrossAt(pace);
    return this.pointOf(this.alongAt(pace), across + (across > this.middle ? -distance : distance));
  }

  /**
   * Where a world's name stands.
   * @param {number} world from 1
   */
  signOf(world) {
    const { x, y } = this.beside(
      world === 1 ? -0.95 : this.borderOf(world) + 0.72,
      this.isSideways ? 125 : Math.max(150, this.swing),
    );
    return { x: Math.max(HALF_SIGN, Math.min(this.size.width - HALF_SIGN, x)), y };
  }

  /**
   * @param {number} from pace
   * @param {number} to
   * @returns {Point[]} close enough to be joined by lines
   */
  between(from, to) {
    const steps = Math.max(1, Math.ceil((to - from) * 12));
    return Array.from({ length: steps + 1 }, (_, step) => this.at(from + ((to - from) * step) / steps));
  }
}
