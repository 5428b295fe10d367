import { api, codeOf } from '../net/http.js';
import { find, setText } from '../ui/dom.js';
import { t } from '../ui/texts.js';

/** A socket does not say why it was turned away, so after this many failures HTTP is asked. */
const ASK_WHY_AFTER = 3;

let hasConnected = false;

/** @param {number} failures in a row; 0 when connected */
export function showConnection(failures) {
  const text = find('#connection-text');
  find('#connection').hidden = failures === 0;
  hasConnected ||= failures === 0;
  if (failures === 1) setText(text, t('connection.reconnecting'));
  if (failures !== ASK_WHY_AFTER) return;
  api('/api/me').then(
    () => hasConnected || setText(text, t('connection.blocked')),
    (problem) => codeOf(problem) === 'unauthorized' && setText(text, t('connection.unknown-player')),
  );
}
