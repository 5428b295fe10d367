import { showDailyProgress } from '../daily/banner.js';
import { startCompany } from '../home/company.js';
import { gameLink } from '../home/game-link.js';
import { api } from '../net/http.js';
import { find, make } from '../ui/dom.js';
import { startHeader } from '../ui/header.js';
import { language, t } from '../ui/texts.js';

/** @import { UnfinishedRoom } from '../net/wire.js' */

const MOST_SHOWN = 6;

const dates = new Intl.DateTimeFormat(language, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** @param {UnfinishedRoom} unfinished */
function linkTo({ room, game, mode, createdAt }) {
  const title = `${t(`${game}.name`)} · ${t(`${game}.mode.${mode}`)}`;
  return gameLink(game, `/r/${room}`, title, t('unfinished.started', dates.format(createdAt)));
}

async function showUnfinished() {
  /** @type {{ rooms: UnfinishedRoom[] }} */
  const { rooms } = await api('/api/me/rooms').catch(() => ({ rooms: [] }));
  find('#unfinished ul').replaceChildren(...rooms.slice(0, MOST_SHOWN).map((room) => make('li', {}, linkTo(room))));
  find('#unfinished').hidden = rooms.length === 0;
}

startHeader();
startCompany();
// Also when the Back button restores the page.
window.addEventListener('pageshow', showUnfinished);
window.addEventListener('pageshow', showDailyProgress);
