import { find, setText } from '../ui/dom.js';
import { t } from '../ui/texts.js';

/** @param {import('../net/socket.js').Line} line */
export function showConnection(line) {
  find('#connection').hidden = line === 'open';
  find('#room').classList.toggle('offline', line !== 'open');
  setText(find('#connection-text'), t(line === 'blocked' ? 'connection.blocked' : 'connection.reconnecting'));
}
