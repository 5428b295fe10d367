import { find } from '../../core/ui/dom.js';
import { startHeader } from '../../core/ui/header.js';
import { startOnlineList } from './online.js';
import { startTiles } from './tiles.js';

/** The welcome steps aside while anything waits for the player. */
function startWelcome() {
  const row = find('#waiting');
  const update = () =>
    find('.welcome', row).classList.toggle('unseen', row.querySelector('section:not([hidden])') !== null);
  new MutationObserver(update).observe(row, { subtree: true, attributeFilter: ['hidden'] });
  update();
}

startHeader();
startWelcome();
startTiles();
startOnlineList();
