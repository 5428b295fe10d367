import { completedIn, formatDay, loadArchive, loadToday } from '../../core/daily/results.js';
import { share } from '../../core/daily/share.js';
import { codeOf } from '../../core/net/http.js';
import { find, setText } from '../../core/ui/dom.js';
import { startHeader } from '../../core/ui/header.js';
import { errorText, t } from '../../core/ui/texts.js';
import { archiveRowOf, cardOf } from './cards.js';

const MINUTE_MS = 60_000;
/** A phone that slept has missed its timers, so the time left is read from the clock. */
const TICK_MS = 1000;
/** A phone may wake before its network does. */
const RETRY_MS = 5000;

/** When the day ends, on this device's clock. */
let endsAt = Number.POSITIVE_INFINITY;

function showTimeLeft() {
  if (!Number.isFinite(endsAt)) return;
  const minutes = Math.ceil((endsAt - Date.now()) / MINUTE_MS);
  if (minutes > 0) setText(find('#daily-left'), t('daily.left', Math.floor(minutes / 60), minutes % 60));
  else attempt(showAll);
}

async function showAll() {
  endsAt = Number.POSITIVE_INFINITY;
  const today = await loadToday().catch((problem) => {
    setTimeout(() => attempt(showAll), RETRY_MS);
    throw problem;
  });
  endsAt = Date.now() + today.endsAt - today.at;
  setText(find('#daily-day'), formatDay(today.day, { dateStyle: 'full' }));
  showTimeLeft();
  find('#daily-today').replaceChildren(...today.challenges.map(cardOf));

  const { current, best } = today.streak ?? { current: 0, best: 0 };
  const streak = find('#daily-streak');
  streak.hidden = false;
  streak.classList.toggle('unlit', current === 0);
  setText(find('strong', streak), current > 0 ? t('daily.streak', current) : t('daily.streak.none'));
  setText(find('small', streak), best > 0 ? t('daily.streak.best', best) : t('daily.streak.how'));
  const sharer = find('#daily-share');
  sharer.hidden = completedIn(today).length === 0;
  sharer.onclick = () => share(today, today);
  await showArchive();
}

/** @param {string} [before] adds the days before this one; without it, the list starts afresh */
async function showArchive(before) {
  const { days, next } = await loadArchive(before);
  const list = find('#archive ul');
  const rows = days.map(archiveRowOf);
  if (before) list.append(...rows);
  else list.replaceChildren(...rows);
  find('#archive').hidden = false;
  find('#archive-empty').hidden = list.children.length > 0;
  const more = find('#archive-more');
  more.hidden = !next;
  more.onclick = () => {
    const again = more.onclick;
    more.onclick = null;
    attempt(() => showArchive(next)).then(() => Object.assign(more, { onclick: more.onclick ?? again }));
  };
  if (before) rows[0]?.querySelector('a')?.focus();
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  const failure = find('#daily-failure');
  try {
    await work();
    failure.hidden = true;
  } catch (problem) {
    failure.hidden = false;
    failure.textContent = errorText(codeOf(problem));
  }
  find('#daily-loading').hidden = true;
}

startHeader();
setInterval(showTimeLeft, TICK_MS);
attempt(showAll);
// The Back button would bring back the page as it was before the last game.
window.addEventListener('pageshow', ({ persisted }) => persisted && attempt(showAll));
