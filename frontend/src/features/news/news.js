import { formatScore } from '../../core/daily/results.js';
import { api } from '../../core/net/http.js';
import { socket } from '../../core/net/socket.js';
import { keepFresh } from '../../core/social/fresh.js';
import { Rows } from '../../core/social/rows.js';
import { find } from '../../core/ui/dom.js';
import { toastProblem } from '../../core/ui/forms.js';
import { displayName } from '../../core/ui/player.js';
import { dateFormat, t } from '../../core/ui/texts.js';

/** @import { Player } from '../../core/net/wire.js' */
/** @import { Row } from '../../core/social/rows.js' */
/** @typedef {{ room: string, game: string, kind: string, reason: string, player: Player, ratingChange?: number, at: number }} End */
/** @typedef {{ game: string, board: string, title: string, timed: boolean, player: Player, value: number, ownValue: number, at: number }} Best */

/** The ends that a player would wonder about. */
const EXPLAINED = ['resigned', 'abandoned', 'timeout', 'no-show'];

const dates = dateFormat({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
const rows = new Rows(find('#news'), 6);
// It follows the rows that it clears.
find('#news').append(find('#news-read'));

/**
 * @param {End} end
 * @returns {Row}
 */
function endRow({ room, game, kind, reason, player, ratingChange, at }) {
  const name = displayName(player);
  const why = kind === 'lost' ? `end.reason.${reason}.you` : `end.reason.${reason}`;
  const facts = [
    EXPLAINED.includes(reason) ? t(why, name) : '',
    ratingChange === undefined ? '' : t('news.rating', `${ratingChange < 0 ? '−' : '+'}${Math.abs(ratingChange)}`),
  ]
    .join(' ')
    .trim();
  const lines = [facts, `${t(`${game}.name`)} · ${dates.format(at)}`].filter(Boolean);
  const wasPlayed = ['won', 'drawn', 'lost', 'called-off'].includes(kind);
  return {
    player,
    game,
    href: wasPlayed ? `/r/${room}` : `/players/${player.id}`,
    title: t(`news.${kind}`, name),
    lines,
  };
}

/**
 * @param {Best} best
 * @returns {Row}
 */
function bestRow(best) {
  const { game, board, title, player, value, ownValue } = best;
  const lines = [t('news.best.figures', formatScore(best, value), formatScore(best, ownValue)), title];
  return {
    player,
    game,
    href: `/leaderboards/${board}?among=friends`,
    title: t('news.best', displayName(player)),
    lines,
  };
}

/** @param {{ at: number, ends: End[], bests: Best[] }} news */
function show({ at, ends, bests }) {
  rows.show([...ends.map(endRow), ...bests.map(bestRow)]);
  find('#news-read').onclick = () =>
    api('/api/me/news/read', { method: 'POST', body: { until: at } }).then(reload, toastProblem);
  return undefined;
}

const reload = keepFresh('/api/me/news', show);
// A turn or a challenge that is withdrawn may have ended with news.
socket.listen({ opened() {}, received: ({ type }) => type === 'notice-withdrawn' && reload() });
