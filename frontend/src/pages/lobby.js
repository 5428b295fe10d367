import { boot } from '../boot.js';
import { find } from '../ui/dom.js';
import { startHeader } from '../ui/header.js';

/** @import { LobbyModule } from '../games/contract.js' */

startHeader();
import(`../games/${boot.game}/lobby.js`).then((/** @type {LobbyModule} */ lobby) =>
  lobby.furnish(find('#lobby-extra')),
);
