import { api } from '../net/http.js';
import { find, icon, make } from '../ui/dom.js';
import { startHeader } from '../ui/header.js';
import { language, t } from '../ui/texts.js';

/** @import { UnfinishedRoom } from '../net/wire.js' */

const MOST_SHOWN = 6;

const dates = new Intl.DateTimeFormat(language, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** @param {UnfinishedRoom} unfinished */
function linkTo({ room, game, mode, createdAt }) {
  const picture = make('img', { alt: '', src: new URL(`../games/${game}/card.svg`, import.meta.url).href });
  const title = make('strong', {}, `${t(`${game}.name`)} · ${t(`${game}.mode.${mode}`)}`);
  const started = make('small', {}, t('unfinished.started', dates.format(createdAt)));
  return make('a', { className: 'card', href: `/r/${room}` }, picture, make('span', {}, title, started), icon('next'));
}

async function showUnfinished() {
  /** @type {{ rooms: UnfinishedRoom[] }} */
  const { rooms } = await api('/api/me/rooms').catch(() => ({ rooms: [] }));
  find('#unfinished ul').replaceChildren(...rooms.slice(0, MOST_SHOWN).map((room) => make('li', {}, linkTo(room))));
  find('#unfinished').hidden = rooms.length === 0;
}

startHeader();
// Also when the Back button restores the page.
window.addEventListener('pageshow', showUnfinished);
