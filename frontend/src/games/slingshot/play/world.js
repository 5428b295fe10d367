/** @import { Block, Pig } from '../level.js' */
/** @import { Cue, Piece, Scene, View } from '../types.js' */

/** An attempt as it is drawn now, which is behind the server by what is still to be played. */
export class World {
  /** @param {View} view */
  constructor(view) {
    this.level = view.level;
    this.constants = view.constants;
    this.number = view.number;
    this.published = view.published;
    this.birdsLeft = view.birdsLeft;
    this.score = view.score;
    this.stars = view.stars;
    /** The id of the bird in flight; a splitter's other two follow it. */
    this.birdId = view.level.blocks.length + view.level.pigs.length;
    /** @type {Map<number, Piece>} */
    this.pieces = new Map();
    this.arrange(view);
  }

  get waitingBirds() {
    return this.level.birds.slice(this.level.birds.length - this.birdsLeft);
  }

  get pigs() {
    return [...this.pieces.values()].filter(({ id }) => this.pigOf(id));
  }

  /**
   * @param {number} id
   * @returns {Block | undefined}
   */
  blockOf(id) {
    return this.level.blocks[id];
  }

  /**
   * @param {number} id
   * @returns {Pig | undefined}
   */
  pigOf(id) {
    return this.level.pigs[id - this.level.blocks.length];
  }

  /** @param {Scene} scene */
  arrange({ blocks, pigs }) {
    this.pieces = new Map([...blocks, ...pigs].map((piece) => [piece.id, { ...piece }]));
  }

  /** @param {Cue} cue */
  take({ kind, id, value }) {
    const piece = this.pieces.get(id);
    if (kind === 'score') this.score += value;
    else if (kind === 'damage' && piece) piece.hp = value;
    else if (kind === 'break' || kind === 'exit') this.pieces.delete(id);
  }
}

/**
 * The view before the first shot. Of a room that was entered later it is a guess, with the pieces where they were drawn.
 * @param {View} view
 * @returns {View}
 */
export function openingOf(view) {
  const { level } = view;
  if (view.birdsLeft === level.birds.length) return view;
  const pieces = [...level.blocks, ...level.pigs].map((piece, id) => ({ angle: 0, ...piece, id, hp: 1, maxHp: 1 }));
  const [blocks, pigs] = [pieces.slice(0, level.blocks.length), pieces.slice(level.blocks.length)];
  return { ...view, blocks, pigs, birdsLeft: level.birds.length, score: 0, flying: undefined, stars: undefined };
}
