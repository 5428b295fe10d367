// The lists of people and of games with them, on the home page and the friends' page.
import { Actions } from '../ui/actions.js';
import { make } from '../ui/dom.js';
import { avatarOf } from '../ui/player.js';
import { t } from '../ui/texts.js';

/** @import { Player } from '../net/wire.js' */
/** @import { Action } from '../ui/actions.js' */

/**
 * @typedef {object} Row
 * @property {Player} player
 * @property {string} href where a press beside its buttons leads
 * @property {string} title
 * @property {string[]} lines
 * @property {string} [game] its picture stands behind the avatar
 * @property {string} [look] a class
 * @property {Action[]} [actions]
 */

/** @param {Row} row */
function build({ player, href, title, lines, game, look = '', actions = [] }) {
  const face = make(
    'span',
    { className: 'row-face' },
    make('img', { className: 'avatar', loading: 'lazy', alt: '', src: avatarOf(player) }),
  );
  if (game)
    face.prepend(
      make('img', {
        className: 'row-game',
        alt: '',
        src: new URL(`../../games/${game}/card.svg`, import.meta.url).href,
      }),
    );
  const link = make(
    'a',
    { href },
    make('strong', {}, make('bdi', {}, title)),
    ...lines.map((line) => make('small', {}, line)),
  );
  const buttons = make('div', { className: 'buttons' });
  new Actions(buttons).show(actions);
  return make('li', { className: `card row ${look}` }, face, link, buttons);
}

/** A list that shows its first rows, and the rest on request. A row that has not changed stays, and so keeps its focus. */
export class Rows {
  /**
   * @param {HTMLElement} section hidden while the list is empty
   * @param {number} shownAtFirst
   */
  constructor(section, shownAtFirst) {
    this.section = section;
    this.most = shownAtFirst;
    this.list = make('ul', { className: 'rows' });
    this.more = make('button', { className: 'button quiet', type: 'button', hidden: true });
    /** @type {Map<string, HTMLElement>} */
    this.shown = new Map();
    section.append(this.list, this.more);
  }

  /** @param {Row[]} rows */
  show(rows) {
    const before = this.shown;
    this.shown = new Map(
      rows.slice(0, this.most).map((row) => {
        const key = JSON.stringify(row);
        return [key, before.get(key) ?? build(row)];
      }),
    );
    for (const [key, item] of before) if (!this.shown.has(key)) item.remove();
    for (const [index, item] of [...this.shown.values()].entries()) {
      if (this.list.children[index] !== item) this.list.insertBefore(item, this.list.children[index] ?? null);
    }
    this.section.hidden = rows.length === 0;
    this.more.hidden = rows.length <= this.most;
    this.more.textContent = t('rows.more', rows.length - this.most);
    this.more.onclick = () => {
      const first = this.most;
      this.most = Number.POSITIVE_INFINITY;
      this.show(rows);
      this.list.children[first]?.querySelector('a')?.focus();
    };
  }
}
