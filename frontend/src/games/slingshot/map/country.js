// The land under the map's stops: three worlds, the road through them, and all that stands beside it.

import { blend, steadyRandom } from '../../../core/stage/shapes.js';
import { fill, inked, line, oval, posed } from '../art/brush.js';
import { homeSling, keep, outpost, PROPS, recruit, ruin } from './props.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Box } from '../art/scenery.js' */
/** @import { Point } from '../types.js' */
/** @import { Overview } from './map.js' */
/** @import { Prop } from './props.js' */
/** @import { Trail } from './trail.js' */

/** @typedef {Point & { size: number, room: number, paint: Prop }} Standing `room` is the radius that it keeps clear */

const LANDS = /** @type {const} */ ([
  {
    ground: '#8fd35a',
    lit: '#a3de68',
    shade: '#7cc44e',
    speck: '#5aa83e',
    road: '#f6e2a8',
    verge: '#c79a58',
    hut: 'wood',
  },
  {
    ground: '#e6f0ff',
    lit: '#ffffff',
    shade: '#d0e0fa',
    speck: '#aac3ec',
    road: '#b9dcf7',
    verge: '#7ba6dc',
    hut: 'ice',
  },
  {
    ground: '#f3bd74',
    lit: '#f9d08d',
    shade: '#e9a862',
    speck: '#c9834a',
    road: '#ffe9bd',
    verge: '#bf7440',
    hut: 'stone',
  },
]);
/** The banks, the depths and the glints of the river, and of the gorge. */
const BORDERS = [
  ['#3b86c6', '#5cc0f0', '#c9f1ff'],
  ['#77331e', '#4a2038', '#6e3350'],
];
/** In the map's pixels: a prop may reach this far from its foot. */
const PROP_REACH = 200;

/** @param {Point[]} points */
const through = (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export class Country {
  /**
   * @param {Trail} trail
   * @param {Overview} overview
   */
  constructor(trail, overview) {
    this.trail = trail;
    this.next = overview.next;
    this.end = trail.paceOf(trail.stops) + 1.3;
    this.borders = [2, 3].map((world) => trail.alongAt(trail.borderOf(world)));
    this.road = trail.between(-1, this.end);
    /** @type {Standing[]} */
    this.standing = [];
    this.settle(overview);
    this.strew();
    this.standing.sort((one, other) => one.y - other.y);
  }

  /** @param {number} along */
  worldAt(along) {
    return this.borders.filter((border) => along > border).length;
  }

  /**
   * What tells the campaign's story: the sling, each level's pig or ruin, the birds that join, and the keep.
   * @param {Overview} overview
   */
  settle({ levels }) {
    const { trail, standing } = this;
    const met = new Set(levels[0].birds);
    standing.push({ ...trail.at(-1), size: 0.9, room: 50, paint: homeSling });
    standing.push({ ...trail.at(this.end), size: 1, room: 120, paint: keep(levels[levels.length - 1].stars > 0) });
    for (const world of LANDS.keys()) {
      const { x, y } = trail.signOf(world + 1);
      for (const side of [-45, 45]) standing.push({ x: x + side, y: y + 24, size: 1, room: 32, paint() {} });
    }
    for (const { level, world, stars, birds } of levels) {
      const { hut } = LANDS[world - 1];
      const newcomer = birds.find((bird) => !met.has(bird));
      if (newcomer) met.add(newcomer);
      const { x, y } = trail.isSideways
        ? trail.beside(trail.paceOf(level) + 0.45, 90)
        : trail.beside(trail.paceOf(level), Math.max(118, trail.swing * 0.65));
      const paint = newcomer ? recruit(newcomer) : stars > 0 ? ruin(hut) : outpost(hut, level);
      standing.push({ x, y: y + 26, size: 0.9, room: 44, paint });
    }
  }

  /** Fills the land that is left, the same way each time. */
  strew() {
    const { trail, standing } = this;
    const random = steadyRandom(4242);
    const landmarks = new Set(PROPS);
    const tries = (trail.length * trail.breadth) / 420;
    for (let attempt = 0; attempt < tries; attempt++) {
      const along = random() * trail.length;
      const foot = trail.pointOf(along, random() * (trail.breadth + 40) - 20);
      const props = PROPS[this.worldAt(along)];
      const isLarge = attempt < tries * 0.04;
      const isLandmark =
        isLarge && landmarks.has(props) && foot.x > 50 && foot.x < trail.size.width - 50 && foot.y > 150;
      const choice = isLarge ? props.large : props.small;
      const [paint, size] = [choice[standing.length % choice.length], 0.8 + random() * 0.35];
      const room = isLarge ? 50 : 25;
      // What stands upright covers the land behind its foot.
      const middle = { x: foot.x, y: foot.y - room * 0.9 };
      /** @type {(other: Point, distance: number) => boolean} */
      const isNear = (other, distance) => Math.hypot(other.x - middle.x, other.y - middle.y) < distance;
      if (
        this.borders.some((border) => Math.abs(along - border - (trail.isSideways ? 0 : -room * 0.6)) < 44 + room) ||
        this.road.some((point) => isNear(point, room + 46)) ||
        standing.some((other) =>
          isNear({ x: other.x, y: other.y - other.room * 0.8 }, room + other.room + (isLarge ? 10 : 6)),
        )
      )
        continue;
      standing.push({ ...foot, size, room, paint: isLandmark ? props.landmark : paint });
      if (isLandmark) landmarks.delete(props);
    }
  }

  /**
   * @param {Pen} pen in the map's pixels
   * @param {Box} view
   * @param {boolean} night
   */
  paint(pen, view, night) {
    /** @type {(point: Point) => boolean} */
    const isSeen = ({ x, y }) =>
      x > view.left - PROP_REACH &&
      x < view.right + PROP_REACH &&
      y > view.top - PROP_REACH &&
      y < view.bottom + PROP_REACH;
    for (const world of LANDS.keys()) this.paintLand(pen, world, isSeen);
    for (const [index, [bank, depths, glint]] of BORDERS.entries()) {
      const course = through(this.borderLine(this.borders[index]));
      line(pen, course, 62, bank);
      line(pen, course, 48, depths);
      pen.setLineDash([22, 38, 8, 30]);
      for (const off of [-9, 10])
        line(pen, through(this.borderLine(this.borders[index] + off).slice(off > 0 ? 2 : 0)), 3, glint);
      pen.setLineDash([]);
      this.paintBridge(pen, this.trail.borderOf(index + 2));
    }
    pen.setLineDash([0.1, 15]);
    line(pen, through(this.trail.between(-1, this.trail.paceOf(this.next))), 7, '#f2542d');
    pen.setLineDash([]);
    for (const prop of this.standing.filter(isSeen))
      posed(pen, prop, () => {
        pen.scale(prop.size, prop.size);
        prop.paint(pen);
      });
    if (night) this.paintNight(pen, isSeen);
  }

  /**
   * Moonlight on all, and a warm pool of light at each stop that the player has reached.
   * @param {Pen} pen
   * @param {(point: Point) => boolean} isSeen
   */
  paintNight(pen, isSeen) {
    const { trail } = this;
    pen.globalCompositeOperation = 'multiply';
    pen.fillStyle = '#939ee6';
    pen.fillRect(0, 0, trail.size.width, trail.size.height);
    pen.globalCompositeOperation = 'color-dodge';
    const glow = blend(pen.createRadialGradient(0, 0, 20, 0, 0, 150), ['rgba(125,100,10,1)', 'rgba(125,100,10,0)']);
    const lamps = Array.from({ length: this.next }, (_, index) => trail.at(trail.paceOf(index + 1)));
    for (const lamp of lamps.filter(isSeen)) posed(pen, lamp, () => fill(pen, oval(0, 0, 150), glow));
  }

  /**
   * A winding line from one side of the map to the other. It keeps its place where the road crosses it.
   * @param {number} along
   */
  borderLine(along) {
    const { trail } = this;
    const crossing = trail.acrossAt((along - trail.alongAt(0)) / trail.stride);
    return Array.from({ length: Math.ceil(trail.breadth / 12) + 9 }, (_, step) => {
      const across = step * 12 - 48;
      return trail.pointOf(along + Math.sin((across - crossing) / 60) * 12, across);
    });
  }

  /**
   * @param {Pen} pen
   * @param {number} world from 0
   * @param {(point: Point) => boolean} isSeen
   */
  paintLand(pen, world, isSeen) {
    const { trail } = this;
    const { ground, lit, shade, speck, road, verge } = LANDS[world];
    const [from, to] = [this.borders[world - 1] ?? -60, this.borders[world] ?? trail.length + 60];
    const random = steadyRandom(97 + world);
    /** @type {(each: number, shape: (at: Point, size: number) => string) => string} */
    const strewn = (each, shape) =>
      Array.from({ length: ((to - from) * trail.breadth) / each }, () => {
        const [at, size] = [trail.pointOf(from + random() * (to - from), random() * trail.breadth), random()];
        return isSeen(at) ? shape(at, size) : '';
      }).join('');
    /** @type {(at: Point, size: number) => string} */
    const patch = ({ x, y }, size) => oval(x, y, 40 + size * 50, 18 + size * 20) + oval(x + 40, y + 16, 44, 20);

    pen.save();
    pen.clip(new Path2D(`${through([...this.borderLine(from), ...this.borderLine(to).reverse()])}z`));
    pen.fillStyle = ground;
    pen.fillRect(0, 0, trail.size.width, trail.size.height);
    fill(pen, strewn(30_000, patch), shade);
    fill(pen, strewn(34_000, patch), lit);
    line(
      pen,
      strewn(4200, ({ x, y }) => (world === 0 ? `M${x} ${y}l-2-5m6 5v-7m4 7l2-5` : `M${x} ${y}q6-4 12 0`)),
      1.8,
      speck,
    );
    if (world === 0)
      for (const petal of ['#ffffff', '#ffe066'])
        fill(
          pen,
          strewn(11_000, ({ x, y }) => oval(x, y, 2.6) + oval(x + 9, y + 4, 2)),
          petal,
        );
    line(pen, through(this.road), 38, verge);
    posed(pen, { x: 0, y: 1.5 }, () => line(pen, through(this.road), 30, road));
    pen.restore();
  }

  /**
   * @param {Pen} pen
   * @param {number} pace of its middle
   */
  paintBridge(pen, pace) {
    const { trail } = this;
    const span = 46 / trail.stride;
    const way = trail.between(pace - span, pace + span);
    const length = way
      .slice(1)
      .reduce((sum, { x, y }, index) => sum + Math.hypot(x - way[index].x, y - way[index].y), 0);
    const planks = Math.ceil(length / 10);
    for (let plank = 0; plank <= planks; plank++) {
      const here = pace - span + (2 * span * plank) / planks;
      const [at, ahead] = [trail.at(here), trail.at(here + 0.01)];
      const angle = (Math.atan2(ahead.y - at.y, ahead.x - at.x) * 180) / Math.PI;
      posed(pen, { ...at, angle }, () => inked(pen, 'M-6-23h12v46h-12z', plank % 2 ? '#d39550' : '#c2823f', 1.5));
    }
  }
}
