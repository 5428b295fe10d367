import { recall, remember } from '../../../core/store.js';
import { LIMITS } from '../../../games/slingshot/level.js';
import { boundsOf, confine, isBlock, isGust, isPig, isSolid, itemsOf } from './pieces.js';
import { deleteDraft, newDraftKey, noteOpened, openedKey, storedLevel } from './shelf.js';

/** @import { Level } from '../../../games/slingshot/level.js' */
/** @import { Item } from './pieces.js' */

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

/** @param {string} key */
const textAt = (key) => JSON.stringify(storedLevel(key));

/** The level that is being built, what is chosen in it, and its history. Every change is saved as it is made. */
export class Draft {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.key = '';
    this.level = emptyLevel();
    /** @type {Item[]} */
    this.chosen = [];
    /** The level's text at the last step. */
    this.saved = '';
    /** What storage held when this tab last looked. */
    this.stored = '';
    /** @type {{ past: string[], future: string[] }} It outlasts a test play and a reload, but not the tab. */
    this.history = { past: [], future: [] };
    this.lastGesture = '';
    this.isKept = true;
    this.read(openedKey());
  }

  get pieceCount() {
    return this.level.blocks.length + this.level.pigs.length;
  }

  get isBlank() {
    return this.saved === JSON.stringify(emptyLevel());
  }

  /** @param {string} key of a draft, or a new one for a blank level */
  open(key) {
    if (this.isBlank && textAt(this.key) === this.stored) deleteDraft(this.key);
    this.read(key);
    this.choose([]);
  }

  /** @param {Level} level becomes a draft of its own, unless this one is blank */
  adopt(level) {
    if (!this.isBlank) this.open(newDraftKey());
    this.replace(level);
  }

  /** Takes in what another tab has done to this draft, as a step that can be undone. */
  catchUp() {
    if (textAt(this.key) === this.stored) return;
    const past = [...this.history.past, this.saved].slice(-UNDO_STEPS);
    this.read(this.key);
    if (storedLevel(this.key)) this.history = { past, future: [] };
    this.choose([]);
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

  /** @param {string} key */
  read(key) {
    const level = storedLevel(key);
    const none = { past: [], future: [] };
    this.key = key;
    this.level = { ...emptyLevel(), ...level };
    this.saved = JSON.stringify(this.level);
    this.stored = JSON.stringify(level);
    this.isKept = true;
    this.history = level ? recall(key, none, 'sessionStorage') : none;
    noteOpened(key);
  }

  save() {
    // If another tab has changed this draft meanwhile, this version is saved as a new draft.
    if (textAt(this.key) !== this.stored) this.key = newDraftKey();
    this.saved = JSON.stringify(this.level);
    remember(this.key, this.level);
    remember(this.key, this.history, 'sessionStorage');
    noteOpened(this.key);
    this.stored = textAt(this.key);
    this.isKept = this.stored === this.saved;
  }
}
