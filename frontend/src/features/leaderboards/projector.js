import { api } from '../../core/net/http.js';
import { find, make } from '../../core/ui/dom.js';
import { ORIGIN_QUERY, qrCode, reachText } from '../../core/ui/sharing.js';
import { keepLive } from './live.js';

/** @import { Link } from '../../core/ui/sharing.js' */

/** A laptop's address changes with its network. */
const CHECK_ADDRESS_MS = 30_000;

/** @param {Link} link */
function showAddress(link) {
  find('#site-qr').replaceChildren(qrCode(link));
  const [scheme, host] = link.link.split('//');
  find('#site-address').replaceChildren(make('small', {}, `${scheme}//`), host);
  const notice = find('#site-reach');
  notice.textContent = reachText(link);
  notice.hidden = !notice.textContent;
}

// The last address stays on screen while the server cannot be reached.
const loadAddress = () => api(`/api/address?${ORIGIN_QUERY}`).then(showAddress, () => {});

loadAddress();
setInterval(loadAddress, CHECK_ADDRESS_MS);
keepLive();
const fullScreen = find('#full-screen');
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener('click', () => {
  fullScreen.blur();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
