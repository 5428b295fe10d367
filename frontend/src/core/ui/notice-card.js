import { api } from '../net/http.js';
import { notices } from '../net/notices.js';
import { socket } from '../net/socket.js';
import { Actions } from './actions.js';
import { find, loadSheet, make } from './dom.js';
import { displayName } from './player.js';
import { describeTerms, describeVariant } from './terms.js';
import { refusalText, t } from './texts.js';
import { toast } from './toast.js';

/** @import { Notice } from '../net/wire.js' */
/** @import { Action } from './actions.js' */

const styled = loadSheet(new URL('../styles/notice-card.css', import.meta.url));
/** @type {Notice | undefined} */
let shown;

/** Shows the newest notice, or none. It never takes the focus. */
export async function showNewestNotice() {
  await styled;
  const notice = notices.newest;
  if (notice?.id === shown?.id) return;
  shown = notice;
  find('#notices').replaceChildren(...(notice ? [cardOf(notice)] : []));
}

/** @param {Notice} notice */
function cardOf(notice) {
  const { kind, game, player, mode, options, seat } = notice;
  const picture = make('img', { alt: '', src: new URL(`../../games/${game}/card.svg`, import.meta.url).href });
  const name = t(`${game}.name`);
  const text = make(
    'p',
    {},
    make('strong', {}, t(`notice.${kind}`)),
    make('small', {}, ...(player ? [make('bdi', {}, displayName(player)), ' · ', name] : [name])),
    ...(mode && options
      ? [
          make(
            'small',
            { className: 'notice-terms' },
            describeTerms(mode, options, seat) + describeVariant(game, options),
          ),
        ]
      : []),
  );
  const buttons = make('div');
  new Actions(buttons).show(actionsOf(notice));
  return make('div', { className: 'notice-card' }, picture, text, buttons);
}

/**
 * @param {Notice} notice
 * @returns {Action[]}
 */
function actionsOf(notice) {
  if (notice.kind === 'ghost-beaten') {
    const seen = () =>
      api(`/api/me/beaten-ghosts/${notice.room}`, { method: 'DELETE' }).catch(() => notices.dismiss(notice));
    const raceBack = () => seen().then(() => location.assign(`/play/${notice.game}/ghost?room=${notice.room}`));
    return [
      { label: t('ghost.race.back'), look: 'primary', run: raceBack },
      { label: t('popup.close'), run: seen },
    ];
  }
  if (notice.kind === 'rematch') {
    return [
      { label: t('notice.accept'), look: 'primary', run: () => accept(notice) },
      { label: t('notice.decline'), run: () => decline(notice) },
    ];
  }
  return [
    { label: t('notice.open'), look: 'primary', href: `/r/${notice.room}` },
    { label: t('notice.later'), run: () => notices.dismiss(notice) },
  ];
}

/** @param {Notice} notice */
async function accept(notice) {
  const { room } = notice;
  const answer = await socket.connection.ask({ type: 'play', room, command: { type: 'rematch' } });
  if (answer.type === 'refused') {
    socket.connection.ask({ type: 'leave', room });
    notices.dismiss(notice);
    return toast(refusalText(answer));
  }
  const events = answer.type === 'step' ? answer.events : [];
  const next = events.find((event) => event.type === 'rematched');
  // With no new room, the offer was withdrawn at that moment, and the old room's page says so.
  location.assign(`/r/${next?.room ?? room}`);
}

/** @param {Notice} notice */
async function decline(notice) {
  const { room } = notice;
  await socket.connection.ask({ type: 'play', room, command: { type: 'decline-rematch' } });
  // A command makes its socket follow the room, which would show the player as present there.
  socket.connection.ask({ type: 'leave', room });
  notices.dismiss(notice);
}
