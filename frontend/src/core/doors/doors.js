// The other ways to play, as a few pictures at the edge of a lobby whose map is the whole page.

import { addDialog } from '../ui/dialog.js';
import { find, findAll, make } from '../ui/dom.js';
import { t } from '../ui/texts.js';

/**
 * @typedef {object} Door
 * @property {string} name in its `data-door`
 * @property {string} label a word or two
 * @property {Node | URL} art square, about 48 px wide
 * @property {string[]} [modes] it opens a sheet with these modes of the lobby's list, and their choices
 * @property {Node} [content] stands above them in that sheet
 * @property {string} [href] it is a link instead
 * @property {() => unknown} [open] it does this instead
 */

/** @param {string} mode */
const itemsOf = (mode) => findAll(`.modes > [data-mode="${mode}"]`);

/**
 * Adds the doors, and a last one with the leaderboards and every mode that is left, so that none is out of reach.
 * @param {Door[]} doors at most four
 * @param {string[]} onMap the modes that the map itself opens
 */
export function addDoors(doors, onMap) {
  for (const item of onMap.flatMap(itemsOf)) item.remove();
  const given = doors.map((door) => doorOf(door));
  const modes = findAll('.lobby .modes > li').map((item) => item.dataset.mode ?? '');
  const boards = findAll('.board-links a').map((link) => link.getAttribute('href') ?? '');
  const more = {
    name: 'more',
    label: modes.length > 0 ? t('doors.more') : t('doors.ranks'),
    art: new URL('more.svg', import.meta.url),
    ...(modes.length === 0 && boards.length === 1 ? { href: boards[0] } : { modes }),
  };
  const bar = make('nav', { className: 'doors' }, ...given, doorOf(more, find('.board-links')));
  bar.setAttribute('aria-label', t('doors.title'));
  find('main').append(bar);
}

/**
 * Puts a short mark on a door, such as a count.
 * @param {string} name
 * @param {string} mark
 * @param {string} meaning for screen readers
 */
export function markDoor(name, mark, meaning) {
  const badge = make('b', { className: 'door-mark' }, mark);
  badge.setAttribute('aria-hidden', 'true');
  find(`[data-door="${name}"]`).append(badge, make('span', { className: 'unseen' }, meaning));
}

/**
 * @param {Door} door
 * @param {...Node} below the modes in its sheet
 */
function doorOf({ name, label, art, modes = [], content, href, open }, ...below) {
  const picture = art instanceof URL ? make('img', { src: art.href, alt: '' }) : art;
  const parts = [make('span', { className: 'door-art' }, picture), make('span', { className: 'door-label' }, label)];
  const items = modes.flatMap(itemsOf);
  for (const item of items) if (href || open) item.remove();
  const sheet = () => {
    const list = make('ul', { className: 'modes' }, ...items);
    return addDialog(label, make('div', { className: 'door-sheet' }, content ?? '', list, ...below)).open;
  };
  const door = href
    ? make('a', { href }, ...parts)
    : make('button', { type: 'button', onclick: open ?? sheet() }, ...parts);
  door.className = 'door';
  door.dataset.door = name;
  return door;
}
