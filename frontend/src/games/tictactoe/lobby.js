import { make } from '../../ui/dom.js';
import { t } from '../../ui/texts.js';

/**
 * The rules are short enough to stand in the lobby itself.
 * @param {HTMLElement} extra
 */
export function furnish(extra) {
  const picture = make('img', { className: 'rules-picture', alt: '', src: new URL('rules.svg', import.meta.url).href });
  const lines = t('tictactoe.rules').split('|');
  const rules = make('ul', { className: 'rules' }, ...lines.map((line) => make('li', {}, line)));
  extra.append(make('div', { className: 'card lobby-rules' }, picture, rules));
}
