import { placesFrom } from '../../../core/stage/shapes.js';
import { radians } from '../level.js';
import { clamp } from '../view/camera.js';
import { blinks } from './roost.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { PigMood } from '../art/pigs.js' */
/** @import { Piece, Point } from '../types.js' */
/** @import { Sprites } from '../view/sprites.js' */
/** @import { Playback } from './playback.js' */

const WINCE_MS = 700;
const GLOAT_MS = 1300;
const FRIGHT_DISTANCE = 260;
/** A far pig is drawn larger than life: up to this many CSS pixels wide, and this many times its own size. */
const [FAR_WIDTH, MOST_ENLARGED] = [26, 1.4];

/** The blocks and the pigs, who wince, tremble and gloat. */
export class Herd {
  /** @param {Sprites} sprites */
  constructor(sprites) {
    this.sprites = sprites;
    /** @type {Map<number, number>} when each pig was last hurt */
    this.hurtAt = new Map();
    this.gloatAge = GLOAT_MS;
  }

  /** @param {number} id */
  hurt(id) {
    this.hurtAt.set(id, performance.now());
  }

  gloat() {
    this.gloatAge = 0;
  }

  /**
   * @param {number} ms
   * @returns {boolean} whether they go on laughing
   */
  advance(ms) {
    this.gloatAge = Math.min(GLOAT_MS, this.gloatAge + ms);
    return this.gloatAge < GLOAT_MS;
  }

  /**
   * @param {Pen} pen
   * @param {Playback} playback
   * @param {{ seconds: number, pull: Point | null, pixel: number }} scene with a CSS pixel in level pixels
   */
  draw(pen, playback, { seconds, pull, pixel }) {
    const { world, flying } = playback;
    const place = placesFrom(pen);
    const isAimedAt = pull !== null && Math.hypot(pull.x, pull.y) > world.constants.maxPull * 0.7;
    const birds = flying?.birdsAt() ?? [];
    /** @type {(pig: Piece) => PigMood} */
    const moodOf = ({ id, x, y }) => {
      if (flying && performance.now() - (this.hurtAt.get(id) ?? -WINCE_MS) < WINCE_MS) return 'hurt';
      if (isAimedAt || birds.some((bird) => Math.hypot(bird.x - x, bird.y - y) < FRIGHT_DISTANCE)) return 'scared';
      if (world.stars === 0 || this.gloatAge < GLOAT_MS) return 'smug';
      return blinks(seconds, id) ? 'blink' : 'calm';
    };
    for (const piece of world.pieces.values()) {
      const harm = piece.maxHp > 0 ? 1 - piece.hp / piece.maxHp : 0;
      const block = world.blockOf(piece.id);
      const pig = !block && world.pigOf(piece.id);
      if (block) {
        place(piece.x, piece.y, radians(piece.angle));
        this.sprites.block(pen, block, world.level.background, harm < 0.04 ? 0 : Math.ceil(harm * 3));
      } else if (pig) {
        const mood = moodOf(piece);
        const beat = seconds > 0 ? Math.sin(seconds * (mood === 'smug' ? 17 : 61) + piece.id) : 0;
        const [shiver, squash] = [mood === 'scared' ? beat * 0.9 : 0, mood === 'smug' ? beat * 0.09 : 0];
        const size = clamp((FAR_WIDTH * pixel) / (2 * pig.r), 1, MOST_ENLARGED);
        const [wide, high] = [size * (1 + squash), size * (1 - squash)];
        place(piece.x + shiver, piece.y + (1 - high) * pig.r, radians(piece.angle), wide, high);
        this.sprites.pig(pen, pig, mood, Math.ceil(harm * 2));
      }
    }
    place(0, 0);
  }
}
