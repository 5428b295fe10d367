import { api } from '../net/http.js';
import { find, make } from '../ui/dom.js';
import { keepLive } from '../ui/live.js';
import { ORIGIN_QUERY, qrCode, reachText } from '../ui/sharing.js';

/** @import { Link } from '../ui/sharing.js' */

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

// The address on the wall stays while the server is away.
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
