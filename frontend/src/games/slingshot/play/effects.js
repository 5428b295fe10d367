import { clamp01, easeOut, overshoot } from '../../../core/stage/easing.js';
import { drawLettering } from '../../../core/stage/lettering.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { placesFrom } from '../../../core/stage/shapes.js';
import { formatNumber } from '../../../core/ui/texts.js';
import { fill, line, oval } from '../art/brush.js';
import { lettersIn } from '../art/letters.js';
import { radians } from '../level.js';

/** @import { Place } from '../../../core/stage/shapes.js' */
/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Tones } from '../art/blocks.js' */
/** @import { Point } from '../types.js' */

/** @typedef {(pen: Pen, place: Place, share: number, seconds: number) => void} Paint */
/** @typedef {{ ms: number, age: number, layer?: number, paint: Paint }} Effect */

/** @typedef {Effect & Point & { text: string }} Label */

const [DEBRIS, LABELS, BANNER] = [0, 1, 2];
/** Past this many effects, the oldest debris makes room: the newest is where the eye is. */
const MOST = 170;
/** Past this many, more shards and dust would cost frames and not be seen. */
const CROWDED = 60;
/** A smaller puff is dust, in level pixels. */
const SMOKE_RADIUS = 20;
const SHARDS = ['M-9-2l15-2l4 3l-5 3l-12 1z', 'M-6-5l12 2l-7 9z', 'M-5-4l7-2l4 5l-3 6l-7-1z'].map((d) => new Path2D(d));
const FEATHER = new Path2D('M-8 0q7-7 16-1q-7 7-16 1z');
const BALL = new Path2D(oval(0, 0, 1));
const STAR = new Path2D('M0-10l3 7l7 3l-7 3l-3 7l-3-7l-7-3l7-3z');
const BLAST = new Path2D('M0-12l3 6l7-4l-2 7l6 3l-7 3l2 7l-6-4l-4 6l-2-7l-8 2l4-6l-6-5l8-1l-1-7l4 4z');
const FIRE = ['#fff6c9', '#ffd23f', '#ff8a2b', '#e8502a'];

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);
/** @param {number} share */
const fading = (share) => clamp01((1 - share) * 3);

/** Debris, feathers, smoke and floating scores. Each one's place is a function of its age. */
export class Effects {
  constructor() {
    /** @type {Effect[]} */
    this.live = [];
    /** @type {{ label: Label, points: number, size: number }[]} */
    this.tallies = [];
    /** @type {Label | null} */
    this.banner = null;
    this.shake = 0;
    /** Canvas pixels a level pixel. */
    this.scale = 1;
  }

  /**
   * @param {number} ms
   * @returns {boolean} whether any goes on
   */
  advance(ms) {
    for (const effect of this.live) effect.age += ms;
    let excess = this.live.length - MOST;
    this.live = this.live.filter(
      ({ age, ms: life, layer = DEBRIS }) => (layer !== DEBRIS || excess-- <= 0) && age < life,
    );
    this.shake = Math.max(0, this.shake - ms / 30);
    return this.live.length > 0 || this.shake > 0;
  }

  /**
   * @param {Pen} pen
   * @param {number} scale
   */
  draw(pen, scale) {
    this.scale = scale;
    const place = placesFrom(pen);
    for (const drawn of [DEBRIS, LABELS, BANNER]) {
      for (const { ms, age, paint, layer = DEBRIS } of this.live) {
        if (layer !== drawn) continue;
        pen.globalAlpha = fading(age / ms);
        paint(pen, place, age / ms, age / 1000);
      }
    }
    pen.globalAlpha = 1;
    place(0, 0);
  }

  /**
   * @param {number} count
   * @param {number} ms
   * @param {(index: number) => Paint} make
   */
  scatter(count, ms, make) {
    if (prefersStillness()) return;
    for (let index = 0; index < count; index++)
      this.live.push({ ms: ms * between(0.75, 1.2), age: 0, paint: make(index) });
  }

  get isCrowded() {
    return this.live.length >= CROWDED;
  }

  /** @param {number} strength in CSS pixels */
  quake(strength) {
    if (!prefersStillness()) this.shake = Math.max(this.shake, strength);
  }

  /**
   * @param {Point & { w: number, h: number, angle: number }} box
   * @param {Tones} tones
   * @param {number} count
   * @param {number} ground where the shards come to lie
   */
  shards({ x, y, w, h, angle }, { face, light, edge }, count, ground) {
    const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
    this.scatter(this.isCrowded ? Math.floor(count / 6) : count, 1000, (index) => {
      const [along, across] = [between(-w, w) / 2, between(-h, h) / 2];
      const from = { x: x + along * cos - across * sin, y: Math.min(ground - 3, y + along * sin + across * cos) };
      const [vx, vy, spin, size] = [between(-150, 190), between(-300, -40), between(-700, 700), between(0.55, 1.15)];
      const landsAt = (-vy + Math.sqrt(vy * vy + 1960 * (ground - 3 - from.y))) / 980;
      return (pen, place, _share, seconds) => {
        const t = Math.min(seconds, landsAt);
        place(from.x + vx * t, from.y + vy * t + 490 * t * t, radians(spin * t), size);
        fill(pen, SHARDS[index % 3], index % 2 ? face : light);
        line(pen, SHARDS[index % 3], 1.4, edge);
      };
    });
  }

  /**
   * @param {Point} at
   * @param {string[]} colours
   * @param {number} count
   */
  feathers({ x, y }, colours, count) {
    this.scatter(count, 1400, (index) => {
      const [dx, dy, phase] = [between(-60, 50), between(-65, 15), between(0, 6)];
      return (pen, place, share, seconds) => {
        const [thrown, sway] = [easeOut(clamp01(share * 2.5)), Math.sin(seconds * 6 + phase)];
        place(x + (dx + sway * 8) * thrown, y + dy * thrown + seconds * 38, radians(sway * 40));
        fill(pen, FEATHER, colours[index % colours.length]);
        line(pen, FEATHER, 1);
      };
    });
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string[]} [colours]
   * @param {number} [ms]
   */
  puff({ x, y }, radius, colours = ['#ffffff', '#f1ece6'], ms = 520) {
    const count = radius > (this.isCrowded ? SMOKE_RADIUS : 14) ? 9 : this.isCrowded ? 2 : 4;
    this.scatter(count, ms, (index) => {
      const [heading, far, size] = [
        (index / count) * 2 * Math.PI,
        between(0.5, 1.1) * radius,
        between(0.4, 0.7) * radius,
      ];
      return (pen, place, share) => {
        const out = far * easeOut(share);
        const swell = size * Math.sin(Math.PI * (0.25 + share * 0.75));
        place(x + Math.cos(heading) * out, y + Math.sin(heading) * out - share * 10, 0, swell);
        fill(pen, BALL, colours[index % colours.length]);
      };
    });
  }

  /**
   * @param {Point} at
   * @param {number} reach
   */
  sparkle({ x, y }, reach) {
    this.scatter(6, 550, (index) => (pen, place, share) => {
      const out = reach * easeOut(share);
      place(x + Math.cos(index * 1.05) * out, y + Math.sin(index * 1.05) * out, share * Math.PI, 1 - share * 0.7);
      fill(pen, STAR, '#ffe066');
      line(pen, STAR, 1.4);
    });
  }

  /**
   * @param {Point} at
   * @param {number} radius
   */
  ring({ x, y }, radius) {
    /** @type {Paint} */
    const paint = (pen, place, share) => {
      const reach = Math.max(1, radius * (prefersStillness() ? 1 : easeOut(share)));
      place(x, y, 0, reach);
      line(pen, BALL, (1 + (radius / 14) * (1 - share)) / reach, '#ffffff');
    };
    this.live.push({ ms: 380, age: 0, paint });
  }

  /**
   * @param {Point} at
   * @param {number} radius
   */
  explosion(at, radius) {
    this.puff(at, radius * 0.6, ['rgba(150,138,140,0.6)', 'rgba(215,205,200,0.7)'], 720);
    this.puff(at, radius * 0.58, FIRE.slice(2), 520);
    this.puff(at, radius * 0.34, FIRE.slice(0, 2), 400);
    this.scatter(2, 300, (index) => (pen, place, share) => {
      place(at.x, at.y, radians(index * 25), (radius / 14) * (1 - index * 0.4) * (0.45 + 0.55 * easeOut(share)));
      fill(pen, BLAST, FIRE[1 - index]);
    });
    this.ring(at, radius);
    this.quake(11);
  }

  /**
   * Floats a text up from a point.
   * @param {Point} at
   * @param {string} text
   * @param {number} size in level pixels
   * @param {string} colour
   * @param {number} [height] to which it rises
   * @returns {Label} whose text and place may be changed while it floats
   */
  label({ x, y }, text, size, colour, height = 56) {
    const letters = lettersIn(colour);
    /** @type {Label} */
    const label = {
      x,
      y,
      text,
      ms: 450 + size * 22,
      age: 0,
      layer: LABELS,
      paint: (pen, place, share) => {
        const [rise, pop] = prefersStillness() ? [0, 1] : [easeOut(share) * height, overshoot(clamp01(share * 6))];
        place(label.x, label.y - rise, 0, pop);
        // Even a retro picture's text must be read.
        pen.imageSmoothingEnabled = true;
        drawLettering(pen, label.text, letters, { size, scale: this.scale });
      },
    };
    this.live.push(label);
    return label;
  }

  /**
   * Floats points. Those in quick succession are added up, so that they do not hide a collapse.
   * @param {Point} at
   * @param {number} points
   * @param {number} size
   * @param {string} colour
   */
  score(at, points, size, colour) {
    this.tallies = this.tallies.filter(({ label }) => label.age < label.ms * 0.5);
    const near = this.tallies.find(
      (tally) => tally.size === size && Math.hypot(tally.label.x - at.x, tally.label.y - at.y) < size * 3.5,
    );
    if (near) {
      near.points += points;
      near.label.text = formatNumber(near.points);
    } else this.tallies.push({ points, size, label: this.label(at, formatNumber(points), size, colour) });
  }

  /**
   * One banner counts a combo up.
   * @param {Point} at
   * @param {string} text
   * @param {number} size
   * @param {string} colour
   */
  combo(at, text, size, colour) {
    if (this.banner && this.banner.age < this.banner.ms)
      Object.assign(this.banner, at, { text, age: Math.min(this.banner.age, this.banner.ms * 0.4) });
    else this.banner = Object.assign(this.label(at, text, size, colour, 0), { layer: BANNER });
  }
}
