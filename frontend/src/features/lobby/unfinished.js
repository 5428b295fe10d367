import { api } from '../../core/net/http.js';
import { endedRooms } from '../../core/net/left-rooms.js';
import { announceAchievements } from '../../core/ui/achievements.js';
import { find, make } from '../../core/ui/dom.js';
import { displayName } from '../../core/ui/player.js';
import { isSlow } from '../../core/ui/terms.js';
import { dateFormat, t } from '../../core/ui/texts.js';

/** @import { Snapshot, UnfinishedRoom } from '../../core/net/wire.js' */

const SHOWN_AT_FIRST = 3;
const dates = dateFormat({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
const section = find('#continue');
const more = find('button', section);

/** @typedef {Omit<UnfinishedRoom, 'createdAt'> & { hasEnded?: boolean }} Entry */

/** @param {Entry} entry */
function card({ room, game, mode, options, playedAt, opponent, keptFor, hasEnded }) {
  const picture = make('img', {
    className: 'row-game',
    alt: '',
    src: new URL(`../../games/${game}/card.svg`, import.meta.url).href,
  });
  const title = make('strong', {}, t(`${game}.name`));
  const other = opponent ?? keptFor;
  const what = other
    ? t(opponent ? 'unfinished.against' : 'challenge.sent', displayName(other))
    : variant(t(`${game}.mode.${mode}`), options);
  const text = make(
    'a',
    { href: `/r/${room}` },
    title,
    make('small', {}, what),
    make('small', {}, hasEnded ? t('unfinished.ended') : dates.format(playedAt)),
  );
  if (opponent) markOwnTurn(room, title);
  return make('li', { className: 'card row' }, picture, text);
}

/**
 * @param {string} mode
 * @param {Record<string, unknown>} options
 */
function variant(mode, { level, rows, cols }) {
  if (typeof level === 'number') return `${mode} · ${t('unfinished.level', level)}`;
  return rows && cols ? `${mode} · ${rows}×${cols}` : mode;
}

/**
 * @param {string} room
 * @param {HTMLElement} title
 */
async function markOwnTurn(room, title) {
  /** @type {Snapshot<{ turn?: number | null }> | null} */
  const state = await api(`/api/rooms/${room}`).catch(() => null);
  if (state && state.view.turn === state.seat)
    title.append(' ', make('span', { className: 'tag' }, t('status.your-turn')));
}

async function show() {
  /** @type {[{ rooms: Entry[] }, Snapshot[]]} */
  const [{ rooms: all }, ended] = await Promise.all([api('/api/me/rooms').catch(() => ({ rooms: [] })), endedRooms()]);
  // The games of days have a list of their own.
  const rooms = all.filter(({ opponent, options }) => !(opponent && isSlow(options)));
  for (const run of ended) if (run.seating === 'solo') rooms.push({ ...run, playedAt: run.at, hasEnded: true });
  // Games with an opponent come first, since somebody is waiting there.
  rooms.sort((one, other) => Number(!one.opponent) - Number(!other.opponent) || other.playedAt - one.playedAt);
  const list = find('ul', section);
  list.replaceChildren(...rooms.slice(0, SHOWN_AT_FIRST).map(card));
  section.hidden = rooms.length === 0;
  more.hidden = rooms.length <= SHOWN_AT_FIRST;
  more.textContent = t('rows.more', rooms.length - SHOWN_AT_FIRST);
  more.onclick = () => {
    const rest = rooms.slice(SHOWN_AT_FIRST).map(card);
    list.append(...rest);
    more.hidden = true;
    find('a', rest[0]).focus();
  };
  announceAchievements();
}

// Also when the Back button restores the page.
window.addEventListener('pageshow', show);
