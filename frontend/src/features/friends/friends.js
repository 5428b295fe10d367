import { api, me } from '../../core/net/http.js';
import { keepFresh } from '../../core/social/fresh.js';
import { setBlocked } from '../../core/social/relations.js';
import { Rows } from '../../core/social/rows.js';
import { find, make, setText } from '../../core/ui/dom.js';
import { onSubmit, toastProblem } from '../../core/ui/forms.js';
import { startHeader } from '../../core/ui/header.js';
import { displayName } from '../../core/ui/player.js';
import { popup } from '../../core/ui/popup.js';
import { linkParts, ORIGIN_QUERY } from '../../core/ui/sharing.js';
import { t } from '../../core/ui/texts.js';
import { ASK_EVERY_MS, personRow, strangersIn } from './people.js';

/** @import { Player } from '../../core/net/wire.js' */
/** @import { Row } from '../../core/social/rows.js' */
/** @import { Link } from '../../core/ui/sharing.js' */
/** @import { Lists, Person } from './people.js' */

const SHOWN_AT_FIRST = 60;

const [found, addedBy, friends, recent, blocked] = ['#found', '#added-by', '#own-friends', '#recent', '#blocked'].map(
  (section) => new Rows(find(section), SHOWN_AT_FIRST),
);
/** @type {{ lists: Lists | null, blocked: Player[], found: Player[] }} */
const known = { lists: null, blocked: [], found: [] };

/**
 * @param {Player} player
 * @returns {Row}
 */
function blockedRow(player) {
  const run = () => setBlocked(player, false).then(reloadBlocked, toastProblem);
  return {
    player,
    href: `/players/${player.id}`,
    title: displayName(player),
    lines: [],
    actions: [{ label: t('block.undo'), run }],
  };
}

/** @param {Person} person */
const friendRow = (person) => personRow(person, reload, person.mutual ? '' : t('friends.one-sided'));

/** @param {Player} player */
function foundRow(player) {
  const friend = known.lists?.friends.find(({ id }) => id === player.id);
  if (friend) return personRow(friend, reload, t('friends.is-friend'));
  if (known.blocked.some(({ id }) => id === player.id)) return blockedRow(player);
  // Guests may share a name, and an account's is its own.
  return personRow(player, reload, t(player.account ? 'friends.account' : 'friends.guest'));
}

/** @param {Partial<typeof known>} change */
function show(change) {
  const { lists } = Object.assign(known, change);
  found.show(known.found.map(foundRow));
  blocked.show(known.blocked.map(blockedRow));
  if (lists) {
    addedBy.show(lists.addedBy.map((person) => personRow(person, reload)));
    friends.show(lists.friends.map(friendRow));
    recent.show(strangersIn(lists).map((person) => personRow(person, reload)));
    find('#no-friends').hidden = lists.friends.length > 0 || known.found.length > 0;
  }
}

/** @type {() => Promise<void>} */
const reload = keepFresh('/api/me/friends', (/** @type {Lists} */ lists) => {
  show({ lists });
  return ASK_EVERY_MS;
});
/** @type {() => Promise<void>} */
const reloadBlocked = keepFresh('/api/me/blocked', (/** @type {{ blocked: Player[] }} */ answer) => {
  show(answer);
  return undefined;
});

startHeader();

onSubmit(find('#search'), async ({ q }) => {
  if (q.trim() === '') return;
  /** @type {{ players: Player[] }} */
  const { players } = await api(`/api/players?${new URLSearchParams({ q })}`);
  show({ found: players.filter(({ id }) => id !== me().id) });
  setText(find('#found-none'), known.found.length === 0 ? t('friends.found-none', q) : '');
});

find('#own-link').addEventListener('click', async () => {
  /** @type {Link | undefined} */
  const link = await api(`/api/me/link?${ORIGIN_QUERY}`).catch(toastProblem);
  if (link && !document.querySelector('dialog[open]'))
    popup(t('friends.link'), make('p', {}, t('friends.link.about')), ...linkParts(link));
});
