// What a game's tile says of this player: how far they have come, and how much waits for them there.
import { api, me } from '../../core/net/http.js';
import { notices } from '../../core/net/notices.js';
import { find, findAll, icon, make, setText } from '../../core/ui/dom.js';
import { formatNumber, t } from '../../core/ui/texts.js';

/** @typedef {{ total: number, standing: { rank: number, value: number, provisional?: boolean } }} Place */
/** @typedef {{ game: string, played: number, stars: number, boards: Place[] }} Career */

const STAR = new URL('../../core/art/star.svg', import.meta.url).href;
const WAITING_KINDS = ['your-turn', 'challenged'];

/**
 * The one figure that says most: stars, or else a rating, a place, or the count of games.
 * @param {Career} career
 * @returns {(Node | string)[]}
 */
function progressOf({ played, stars, boards }) {
  if (stars > 0) return [make('img', { src: STAR, alt: t('home.stars') }), formatNumber(stars)];
  if (boards.length === 0) return [t('home.played', played)];
  const { standing, total } = boards[0];
  if (standing.provisional === undefined) return [icon('trophy'), t('end.rank.place', standing.rank, total)];
  const name = make('span', { className: 'unseen' }, t('end.rating'));
  return [icon('trophy'), name, `${standing.value}${standing.provisional ? '?' : ''}`];
}

async function showProgress() {
  /** @type {{ games: Career[] } | null} */
  const profile = await api(`/api/players/${me().id}`).catch(() => null);
  for (const tile of findAll('.game-tile')) {
    const career = profile?.games.find(({ game }) => game === tile.dataset.game);
    const chip = find('.game-progress', tile);
    chip.hidden = !career;
    if (career) chip.replaceChildren(...progressOf(career));
  }
}

function showWaiting() {
  const waiting = WAITING_KINDS.flatMap((kind) => notices.of(kind));
  for (const tile of findAll('.game-tile')) {
    const count = waiting.filter(({ game }) => game === tile.dataset.game).length;
    const bubble = find('.game-waiting', tile);
    bubble.hidden = count === 0;
    bubble.setAttribute('aria-label', t('home.waiting', count));
    setText(bubble, formatNumber(count));
  }
}

export function startTiles() {
  notices.watchers.push(showWaiting);
  // Also when the Back button restores the page.
  window.addEventListener('pageshow', showProgress);
}
