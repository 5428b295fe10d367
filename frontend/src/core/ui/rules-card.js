import { boot } from '../boot.js';
import { make } from './dom.js';
import { t } from './texts.js';

/**
 * The rules are short enough to stand in the lobby itself.
 * @param {HTMLElement} extra
 */
export function mount(extra) {
  const src = new URL(`../../games/${boot.game}/rules.svg`, import.meta.url).href;
  const picture = make('img', { className: 'rules-picture', alt: '', src });
  const lines = t(`${boot.game}.rules`).split('|');
  const rules = make('ul', { className: 'rules' }, ...lines.map((line) => make('li', {}, line)));
  extra.append(make('div', { className: 'card lobby-rules' }, picture, rules));
}
