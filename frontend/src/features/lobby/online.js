import { me, queryOf } from '../../core/net/http.js';
import { socket } from '../../core/net/socket.js';
import { find, icon, make, setText } from '../../core/ui/dom.js';
import { occupantName } from '../../core/ui/occupant.js';
import { clockName, errorText, t } from '../../core/ui/texts.js';

/** @import { Occupant, Player } from '../../core/net/wire.js' */

/**
 * @typedef {object} Lobby
 * @property {number} online
 * @property {Player[]} players some of them
 * @property {{ game: string, mode: string, options: Record<string, unknown>, player: Player }[]} waiting
 * @property {{ room: string, game: string, players: Occupant[], spectators: number }[]} live
 */

/**
 * A small card that leads to one room of a game.
 * @param {string} game
 * @param {string} href
 * @param {string} title
 * @param {string} detail
 */
function gameLink(game, href, title, detail) {
  const picture = make('img', { alt: '', src: new URL(`../../games/${game}/card.svg`, import.meta.url).href });
  const text = make('span', {}, make('strong', {}, title), make('small', {}, detail));
  return make('a', { className: 'card game-link', href }, picture, text, icon('next'));
}

/** @param {Lobby} lobby */
function show({ online, players, waiting, live }) {
  const others = players.filter(({ id }) => id !== me().id);
  setText(find('#online-count'), others.length === 0 ? t('online.alone') : t('online.count', online));
  const names = others.map((player) =>
    make('a', { href: `/players/${player.id}` }, make('bdi', {}, occupantName(player))),
  );
  fill(find('#online-names'), names);
  const offers = waiting
    .filter(({ player }) => player.id !== me().id)
    .map(({ game, mode, options, player }) => {
      const detail = [t(`${game}.name`), options.clock && clockName(options.clock)].filter(Boolean).join(' · ');
      const link = gameLink(
        game,
        `/play/${game}/${mode}${queryOf(options)}`,
        t('online.waiting', occupantName(player)),
        detail,
      );
      link.classList.add('inviting');
      return link;
    });
  const games = live.map(({ room, game, players: seated, spectators }) => {
    const detail = [t(`${game}.name`), spectators > 0 ? t('spectators', spectators) : t('online.watch')];
    return gameLink(game, `/r/${room}`, t('online.versus', ...seated.map(occupantName)), detail.join(' · '));
  });
  fill(find('#live-games'), [...offers, ...games]);
  find('#online').hidden = false;
  find('#online-count').classList.add('online');
  const link = find('#online-link');
  link.hidden = others.length === 0;
  setText(
    link,
    [t('online.count', online), offers.length > 0 && t('online.waiting-count', offers.length)]
      .filter(Boolean)
      .join(' · '),
  );
}

/**
 * Leaves an unchanged list alone, so that the focus and a finger on its way keep their target.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} links
 */
function fill(list, links) {
  const next = make('ul', {}, ...links.map((link) => make('li', {}, link)));
  if (next.innerHTML !== list.innerHTML) list.replaceChildren(...next.children);
}

/** @param {string} [code] */
function showOffline(code) {
  setText(find('#online-count'), code ? errorText(code) : t('online.offline'));
  find('#online-count').classList.remove('online');
  for (const list of ['#online-names', '#live-games']) fill(find(list), []);
  find('#online').hidden = false;
  find('#online-link').hidden = true;
}

/** Who is online, who waits for an opponent, and which games can be watched. */
export const startOnlineList = () => socket.subscribe('lobby', show, showOffline);
