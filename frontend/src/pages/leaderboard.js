import { me, tabToken } from '../net/http.js';
import { startHeader } from '../ui/header.js';
import { keepLive } from '../ui/live.js';

startHeader();
keepLive();

// The server knows only the cookie's player, so a tab with a guest of its own asks for that guest's row.
const address = new URL(location.href);
if (tabToken() && !address.searchParams.has('player')) {
  address.searchParams.set('player', me().id);
  location.replace(address);
}
