import { make, setText } from '../../../core/ui/dom.js';
import { personOf, redrawn } from '../lines.js';
import { gridFor } from './grid.js';

/** @import { Player } from '../../../core/net/wire.js' */

/**
 * @typedef {object} Row
 * @property {Player} player
 * @property {number} [team]
 * @property {number} [rank]
 * @property {string} [figure]
 * @property {string} [badge]
 * @property {number} [share] of its bar, from 0 to 1
 * @property {boolean} [isIdle]
 */

/** Figures change at once, but rows that changed places as often would never rest long enough to be read. */
const REORDER_EVERY_MS = 2000;
/** As a share of the window's height. */
const LARGEST_LETTERS = 0.045;

function makeRow() {
  const [bar, rank, who, badge, figure] = [make('i'), make('b'), make('span'), make('em'), make('strong')];
  const drawPerson = redrawn(who, (/** @type {[Player, number?]} */ [{ id, name, avatar, bot, deleted }, team]) => [
    personOf({ id, name, avatar, bot, deleted }, team),
  ]);
  const element = make('li', {}, make('div', {}, bar, rank, who, badge, figure));
  return { element, bar, rank, badge, figure, drawPerson, place: -1 };
}

/** Everybody's name, as large as their number allows. A row keeps its element, and slides past those that it overtakes. */
export class Names {
  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
    /** @type {Row[]} */
    this.rows = [];
    this.ems = 1;
    this.reorderedAt = 0;
    /** @type {Map<string, ReturnType<typeof makeRow>>} */
    this.shown = new Map();
    new ResizeObserver(() => this.draw(true)).observe(list);
    setInterval(() => this.draw(false), REORDER_EVERY_MS / 4);
  }

  /**
   * @param {Row[]} rows
   * @param {number} ems the width that a row needs, in letters
   */
  show(rows, ems) {
    const isNewLayout = ems !== this.ems || rows.length !== this.rows.length;
    Object.assign(this, { rows, ems });
    this.draw(isNewLayout);
  }

  /** @param {boolean} isNewLayout */
  draw(isNewLayout) {
    const { list, shown, rows, ems } = this;
    const mayReorder = isNewLayout || performance.now() - this.reorderedAt >= REORDER_EVERY_MS;
    const box = { width: list.clientWidth, height: list.clientHeight };
    const grid = gridFor(rows.length, box, { ems, largest: innerHeight * LARGEST_LETTERS });
    const gone = new Set(shown.keys());
    list.style.fontSize = `${grid.size}px`;
    list.style.setProperty('--row-width', `${grid.rowWidth}px`);
    list.style.setProperty('--row-height', `${grid.rowHeight}px`);
    for (const [place, { player, team, rank, figure = '', badge = '', share = 0, isIdle }] of rows.entries()) {
      const row = shown.get(player.id) ?? makeRow();
      const { element } = row;
      gone.delete(player.id);
      row.drawPerson([player, team]);
      setText(row.figure, figure);
      setText(row.badge, badge);
      row.bar.style.transform = `scaleX(${share})`;
      element.classList.toggle('idle', Boolean(isIdle));
      if (!mayReorder && shown.has(player.id)) continue;
      setText(row.rank, String(rank ?? ''));
      element.style.transform = `translate(${100 * Math.floor(place / grid.rows)}%, ${100 * (place % grid.rows)}%)`;
      element.classList.toggle('leader', rank === 1 && share > 0);
      if (place !== row.place) {
        element.classList.toggle('rising', place < row.place);
        this.reorderedAt = performance.now();
      }
      row.place = place;
      if (!element.isConnected) list.append(element);
      shown.set(player.id, row);
    }
    for (const id of gone) {
      shown.get(id)?.element.remove();
      shown.delete(id);
    }
  }
}
