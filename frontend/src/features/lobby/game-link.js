import { icon, make } from '../../core/ui/dom.js';

/**
 * A small card that leads to one room of a game.
 * @param {string} game
 * @param {string} href
 * @param {string} title
 * @param {string} detail
 */
export function gameLink(game, href, title, detail) {
  const picture = make('img', { alt: '', src: new URL(`../../games/${game}/card.svg`, import.meta.url).href });
  const text = make('span', {}, make('strong', {}, title), make('small', {}, detail));
  return make('a', { className: 'card game-link', href }, picture, text, icon('next'));
}
