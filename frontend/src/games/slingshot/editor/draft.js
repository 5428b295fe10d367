import { recall, remember } from '../../../store.js';
import { LIMITS } from '../level.js';
import { boundsOf, confine, isBlock, isGust, isPig, isSolid, itemsOf } from './pieces.js';

/** @import { Level } from '../level.js' */
/** @import { Item } from './pieces.js' */

const KEY = 'slingshot.draft';
const UNDO_STEPS = 100;

/** @returns {Level} */
export const emptyLevel = () => ({
  name: '',
  background: 'meadow',
  width: 960,
  ground: 580,
  sling: { x: 150, y: 480 },
  wind: 0,
  gusts: [],
  birds: ['plain', 'plain', 'plain'],
  score_target: 0,
  stars: [],
  blocks: [],
  pigs: [],
});

/** The level that is being built, what is chosen in it, and its history. Every change is saved as it is made. */
export class Draft {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {Level} */
    this.level = { ...emptyLevel(), ...recall(KEY, {}) };
    /** @type {Item[]} */
    this.chosen = [];
    this.saved = JSON.stringify(this.level);
    /** It outlasts a test play and a reload, but not the tab. */
    this.history = recall(
      KEY,
      { past: /** @type {string[]} */ ([]), future: /** @type {string[]} */ ([]) },
      'sessionStorage',
    );
    this.lastGesture = '';
  }

  get pieceCount() {
    return this.level.blocks.length + this.level.pigs.length;
  }

  /** @param {Item[]} items */
  choose(items) {
    this.chosen = items;
    this.lastGesture = '';
    this.changed();
  }

  /**
   * Makes a step of whatever was done to the level since the last.
   * @param {string} [gesture] repeats of one, such as the presses of an arrow key, are undone together
   */
  commit(gesture = '') {
    for (const item of itemsOf(this.level)) confine(item, this.level);
    if (JSON.stringify(this.level) !== this.saved) {
      const { past } = this.history;
      const isRepeat = gesture !== '' && gesture === this.lastGesture;
      this.history = { past: isRepeat ? past : [...past, this.saved].slice(-UNDO_STEPS), future: [] };
      this.lastGesture = gesture;
      this.save();
    }
    this.changed();
  }

  /** Drops what has not been committed. */
  revert() {
    this.load(this.saved);
  }

  /** @param {'past' | 'future'} from */
  travel(from) {
    const text = this.history[from].pop();
    if (!text) return;
    this.history[from === 'past' ? 'future' : 'past'].push(this.saved);
    this.load(text);
    this.save();
  }

  /** @param {Level} level */
  replace(level) {
    this.level = level;
    this.chosen = [];
    this.commit();
  }

  /**
   * Adds the items and chooses them, uncommitted.
   * @param {Item[]} items
   * @returns {boolean} false, and nothing is added, if they would pass a limit
   */
  add(items) {
    const { level } = this;
    const gusts = items.filter(isGust);
    if (
      this.pieceCount + items.filter(isSolid).length > LIMITS.pieces ||
      level.gusts.length + gusts.length > LIMITS.gusts
    )
      return false;
    level.blocks.push(...items.filter(isBlock));
    level.pigs.push(...items.filter(isPig));
    level.gusts.push(...gusts);
    this.chosen = items;
    return true;
  }

  /** Copies what is chosen, to the side of it that has room. */
  duplicate() {
    const originals = this.chosen.filter((item) => item !== this.level.sling);
    if (originals.length === 0) return true;
    const { left, right } = boundsOf(originals);
    const stride = right - left + 10;
    const shift = right + stride <= this.level.width ? stride : left - stride >= 0 ? -stride : 20;
    const fits = this.add(originals.map((item) => ({ ...item, x: item.x + shift })));
    this.commit();
    return fits;
  }

  remove() {
    const { level, chosen } = this;
    const stays = (/** @type {Item} */ item) => !chosen.includes(item);
    this.replace({
      ...level,
      blocks: level.blocks.filter(stays),
      pigs: level.pigs.filter(stays),
      gusts: level.gusts.filter(stays),
    });
  }

  /** @param {string} text */
  load(text) {
    const before = itemsOf(this.level);
    this.level = JSON.parse(text);
    const after = itemsOf(this.level);
    this.choose(after.length === before.length ? this.chosen.map((item) => after[before.indexOf(item)]) : []);
  }

  save() {
    this.saved = JSON.stringify(this.level);
    remember(KEY, this.level);
    remember(KEY, this.history, 'sessionStorage');
  }
}
