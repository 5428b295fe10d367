import { boot } from '../../core/boot.js';
import { api, codeOf, me } from '../../core/net/http.js';
import { Actions } from '../../core/ui/actions.js';
import { copy } from '../../core/ui/copy.js';
import { find, make } from '../../core/ui/dom.js';
import { toastProblem } from '../../core/ui/forms.js';
import { startHeader } from '../../core/ui/header.js';
import { errorText, formatNumber, t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { actionsOf, bylineOf, thumbnailOf } from './listing.js';
import { offerToRename } from './publish.js';

/** @import { Entry, Player } from '../../core/net/wire.js' */
/** @import { Listing } from '../../games/slingshot/types.js' */

const authorsActions = new Actions(find('#authors-actions'));

function offerLink() {
  /** @type {HTMLInputElement} */
  const link = find('#link');
  link.value = location.origin + location.pathname;
  link.addEventListener('focus', () => link.select());
  find('#copy-link').addEventListener('click', async () =>
    toast(t((await copy(link)) ? 'invite.copied' : 'invite.copy-by-hand')),
  );
}

/** @param {Listing} listing */
function showListed(listing) {
  find('#unlisted').hidden = listing.listed;
  if (listing.author.id !== me().id) return;
  const toggle = () =>
    api(`/api/slingshot/levels/${listing.id}`, { method: 'PATCH', body: { listed: !listing.listed } }).then(
      showListed,
      toastProblem,
    );
  const rename = { label: t('slingshot.list.rename'), run: () => offerToRename(listing) };
  const list = { label: t(listing.listed ? 'slingshot.list.unlist' : 'slingshot.list.relist'), run: toggle };
  authorsActions.show(boot.publishing ? [rename, list] : listing.listed ? [list] : []);
}

async function showLevel() {
  /** @type {Listing} */
  const listing = await api(`/api/slingshot/levels/${find('#level').dataset.level}`);
  find('#byline').textContent = bylineOf(listing);
  find('#picture').append(thumbnailOf(listing.level, 720));
  find('#level-actions').append(...actionsOf(listing));
  showListed(listing);

  /** @type {{ entries: (Entry & { player: Player })[] }} */
  const { entries } = await api(`/api/leaderboards/${listing.board}?limit=10`);
  const rows = entries.map(({ player, value, room }) =>
    make(
      'li',
      { className: player.id === me().id ? 'own' : '' },
      make('a', { href: `/r/${room}` }, formatNumber(value)),
      make('bdi', {}, player.name),
    ),
  );
  find('#best').append(
    rows.length > 0 ? make('ol', { className: 'sg-ranks' }, ...rows) : make('p', {}, t('slingshot.list.unbeaten')),
  );
}

startHeader();
offerLink();
showLevel().catch((problem) => find('#best').append(make('p', { className: 'notice' }, errorText(codeOf(problem)))));
