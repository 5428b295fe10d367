import { api } from '../net/http.js';
import { ghostAddress } from '../room/sequels.js';
import { icon, make } from '../ui/dom.js';
import { popup } from '../ui/popup.js';
import { copyField, ORIGIN_QUERY, reachText } from '../ui/sharing.js';
import { t } from '../ui/texts.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Link } from '../ui/sharing.js' */

/**
 * Offers the link by which others race a run.
 * @param {Snapshot} run
 */
export async function dare({ room }) {
  /** @type {Link | null} */
  const known = await api(`/api/address?${ORIGIN_QUERY}`).catch(() => null);
  const url = (known?.link ?? location.origin) + ghostAddress(room);
  const reach = known ? reachText(known) : '';
  // Closing the share sheet rejects the promise, and is no failure.
  const onclick = () => navigator.share({ title: t('ghost.dare.title'), url }).catch(() => {});
  const send = make(
    'button',
    { className: 'button primary', type: 'button', hidden: !navigator.share, onclick },
    icon('share'),
    t('ghost.dare.send'),
  );
  popup(
    t('ghost.dare.title'),
    make('p', {}, t('ghost.dare.about')),
    copyField(url, t('share.link')),
    make('p', { className: 'notice', hidden: !reach }, reach),
    send,
  );
}
