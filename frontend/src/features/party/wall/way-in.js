import { boot } from '../../../core/boot.js';
import { api } from '../../../core/net/http.js';
import { find, setText } from '../../../core/ui/dom.js';
import { ORIGIN_QUERY, qrCode, reachText } from '../../../core/ui/sharing.js';
import { t } from '../../../core/ui/texts.js';

/** @import { Party } from '../../../core/party/state.js' */
/** @import { Link } from '../../../core/ui/sharing.js' */

/** A laptop's address changes with its network. */
const CHECK_ADDRESS_MS = 30_000;

/** @param {Link} link */
function showAddress(link) {
  find('#wall-qr').replaceChildren(qrCode(link));
  find('#wall-address').textContent = new URL(link.link).host;
  Object.assign(find('#wall-reach'), { textContent: reachText(link), hidden: !reachText(link) });
}

/** The QR code, the address and the code. They stay on the wall for latecomers. */
export function startWayIn() {
  // The last address stays on screen while the server cannot be reached.
  const load = () =>
    api(`/api/parties/${boot.party}/invitation?${ORIGIN_QUERY}`).then(
      (link) => showAddress(/** @type {Link} */ (link)),
      () => {},
    );
  load();
  setInterval(load, CHECK_ADDRESS_MS);
  /** @param {Party} party */
  return ({ locked, closed }) => {
    find('.way-in').classList.toggle('locked', locked && !closed);
    setText(find('#wall-how'), t(closed ? 'party.wall.results' : locked ? 'party.wall.locked' : 'party.wall.join'));
  };
}
