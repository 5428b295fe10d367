import { boot } from '../../core/boot.js';
import { find } from '../../core/ui/dom.js';
import { addModeChoices, addVariantChoices } from '../../core/ui/duel-options.js';
import { startHeader } from '../../core/ui/header.js';

/** @import { LobbyModule } from '../../core/contract.js' */

startHeader();
// The Back button would bring back maps and records as they were before the last game.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
for (const item of document.querySelectorAll('li')) if (item.dataset.mode) addModeChoices(item);
addVariantChoices(find('.modes'));
import(`../../games/${boot.game}/lobby.js`).then((/** @type {LobbyModule} */ lobby) =>
  lobby.mount(find('#lobby-extra')),
);
