// What waits for the player, at the top of the home page: their turns, and challenges.
import { api, codeOf } from '../../core/net/http.js';
import { notices } from '../../core/net/notices.js';
import { socket } from '../../core/net/socket.js';
import { keepFresh } from '../../core/social/fresh.js';
import { Rows } from '../../core/social/rows.js';
import { find, setText } from '../../core/ui/dom.js';
import { toastProblem } from '../../core/ui/forms.js';
import { displayName } from '../../core/ui/player.js';
import { describeTerms } from '../../core/ui/terms.js';
import { formatSpan, refusalText, t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';

/** @import { Notice, Player } from '../../core/net/wire.js' */
/** @import { Row } from '../../core/social/rows.js' */
/** @typedef {{ room: string, game: string, opponent: Player, yourTurn: boolean, dueAt: number }} SlowGame */

const URGENT_MS = 3 * 3_600_000;
const TIMES_EVERY_MS = 60_000;

const own = new Rows(find('#own-turns'), 6);
const challenges = new Rows(find('#challenges'), 3);
const theirs = new Rows(find('#their-turns'), 3);
/** While the player has games of days, a hidden tab keeps its socket, so that its title can count their turns. */
const stay = { opened() {}, received() {}, staysWhenHidden: false };

/** @param {{ at: number, games: SlowGame[] }} answer */
function showGames({ at, games }) {
  /** @type {(game: SlowGame) => Row} */
  const rowOf = ({ room, game, opponent, yourTurn, dueAt }) => ({
    player: opponent,
    game,
    href: `/r/${room}`,
    title: displayName(opponent),
    lines: [t(`${game}.name`), t('turns.left', formatSpan(dueAt - at))],
    look: yourTurn ? `pressing ${dueAt - at < URGENT_MS ? 'urgent' : ''}` : '',
  });
  const waiting = games.filter(({ yourTurn }) => yourTurn);
  setText(find('#own-turns h2'), t('turns.count', waiting.length));
  own.show(waiting.map(rowOf));
  theirs.show(games.filter(({ yourTurn }) => !yourTurn).map(rowOf));
  stay.staysWhenHidden = games.length > 0;
  return games.length > 0 ? TIMES_EVERY_MS : undefined;
}

/** @param {Notice} notice */
async function accept({ room }) {
  const answer = await socket.connection.ask({ type: 'join', room });
  if (answer.type === 'refused') toast(refusalText(answer));
  else location.assign(`/r/${room}`);
}

/**
 * One that has been withdrawn meanwhile is gone just as well.
 * @param {Notice} notice
 */
const decline = ({ room }) =>
  api(`/api/rooms/${room}/decline`, { method: 'POST' }).catch(
    (problem) => codeOf(problem) === 'game-over' || toastProblem(problem),
  );

/**
 * @param {Notice} notice
 * @returns {Row[]}
 */
function challengeRow(notice) {
  const { room, game, player, mode = '', options = {}, seat } = notice;
  if (!player) return [];
  const title = t(mode === 'race' ? 'challenge.from.race' : 'challenge.from', displayName(player), t(`${game}.name`));
  /** @type {Row['actions']} */
  const actions = [
    { label: t('notice.accept'), look: 'primary', run: () => accept(notice) },
    { label: t('notice.decline'), run: () => decline(notice) },
  ];
  return [
    {
      player,
      game,
      href: `/r/${room}`,
      title,
      lines: [describeTerms(mode, options, seat)],
      look: 'pressing stacked',
      actions,
    },
  ];
}

const reload = keepFresh('/api/me/turns', showGames);
let known = '';

function followNotices() {
  challenges.show(notices.of('challenged').flatMap(challengeRow));
  const turns = String(notices.of('your-turn').map(({ id }) => id));
  if (turns !== known) reload();
  known = turns;
}

socket.listen(stay);
notices.listed.push('challenged', 'time-low');
notices.watchers.push(followNotices);
notices.changed();
