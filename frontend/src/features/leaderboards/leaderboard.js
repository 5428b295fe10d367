import { me, tabToken } from '../../core/net/http.js';
import { startHeader } from '../../core/ui/header.js';
import { keepLive } from './live.js';

startHeader();
keepLive();

// The server knows only the cookie's player, so a tab with a guest of its own says who that is.
const address = new URL(location.href);
const tabGuest = tabToken() && me().id;
if (address.searchParams.get('me') !== tabGuest) {
  if (tabGuest) address.searchParams.set('me', tabGuest);
  else address.searchParams.delete('me');
  location.replace(address);
}
