/**
 * Keeps the things that were asked for last.
 * @template T
 */
export class Recent {
  /** @param {number} most */
  constructor(most) {
    this.most = most;
    /** @type {Map<string, T>} the least recent first */
    this.kept = new Map();
  }

  /**
   * @param {string} key
   * @param {() => T} make
   */
  get(key, make) {
    const thing = this.kept.get(key) ?? make();
    this.kept.delete(key);
    this.kept.set(key, thing);
    if (this.kept.size > this.most) this.kept.delete([...this.kept.keys()][0]);
    return thing;
  }
}
