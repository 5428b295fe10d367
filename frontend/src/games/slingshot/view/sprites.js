import { paintSprite } from '../../../core/stage/stage.js';
import { BIRD_REACH, BIRDS, paintBird } from '../art/birds.js';
import { paintBlockBody } from '../art/blocks.js';
import { PIG_REACH, paintPigBody } from '../art/pigs.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { BirdMood } from '../art/birds.js' */
/** @import { PigMood } from '../art/pigs.js' */
/** @import { Background, BirdKind, Block, Pig } from '../level.js' */

const LONGEST_SIDE = 2048;
/** Past this many pixels all sprites are dropped, and those in use painted again. */
const BUDGET = 24_000_000;

/** Birds, pigs and blocks, each painted once for a range of zooms and then stamped on the pen's origin. */
export class Sprites {
  constructor() {
    /** @type {Map<string, HTMLCanvasElement>} */
    this.painted = new Map();
    this.pixels = 0;
    this.resolution = 1;
    this.hasHardEdges = false;
  }

  /**
   * @param {number} scale canvas pixels a level pixel
   * @param {boolean} hasHardEdges
   */
  prepare(scale, hasHardEdges) {
    const steps = hasHardEdges ? 8 : 2;
    this.resolution = 2 ** (Math.ceil(Math.log2(scale) * steps) / steps);
    this.hasHardEdges = hasHardEdges;
    if (this.pixels < BUDGET) return;
    this.painted.clear();
    this.pixels = 0;
  }

  /**
   * @param {Pen} pen
   * @param {Block} block
   * @param {Background} background
   * @param {number} [wear]
   */
  block(pen, block, background, wear = 0) {
    const { type, shape, w, h } = block;
    const name = `${type} ${shape} ${background} ${wear}`;
    this.stamp(pen, name, w + 8, h + 8, (own) => paintBlockBody(own, block, background, wear));
  }

  /**
   * @param {Pen} pen
   * @param {Pig} pig
   * @param {PigMood} [mood]
   * @param {number} [bruises]
   */
  pig(pen, pig, mood = 'calm', bruises = 0) {
    const side = 2 * pig.r * (PIG_REACH + 0.1);
    this.stamp(pen, `pig ${pig.helmet} ${mood} ${bruises}`, side, side, (own) => paintPigBody(own, pig, mood, bruises));
  }

  /**
   * @param {Pen} pen
   * @param {BirdKind} kind
   * @param {BirdMood} mood
   */
  bird(pen, kind, mood) {
    const side = 2 * BIRDS[kind].radius * BIRD_REACH;
    this.stamp(pen, `${kind} ${mood}`, side, side, (own) => paintBird(own, kind, mood));
  }

  /**
   * @param {Pen} pen
   * @param {string} name
   * @param {number} w
   * @param {number} h
   * @param {(pen: Pen) => void} paint
   */
  stamp(pen, name, w, h, paint) {
    const resolution = Math.min(this.resolution, LONGEST_SIDE / Math.max(w, h));
    const key = `${name} ${w} ${h} ${resolution} ${this.hasHardEdges}`;
    let sprite = this.painted.get(key);
    if (!sprite) {
      sprite = paintSprite(w, h, resolution, (own) => {
        paint(own);
        if (this.hasHardEdges) hardenEdges(own);
      });
      this.painted.set(key, sprite);
      this.pixels += sprite.width * sprite.height;
    }
    pen.drawImage(sprite, -w / 2, -h / 2, w, h);
  }
}

/**
 * Makes every pixel solid or clear.
 * @param {Pen} pen
 */
function hardenEdges(pen) {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = image.data[alpha] < 80 ? 0 : 255;
  pen.putImageData(image, 0, 0);
}
