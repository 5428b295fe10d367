import { find, make, setText } from '../ui/dom.js';
import { plural, t } from '../ui/texts.js';
import { isAway, nameOf, onlineSeat } from './people.js';

/** @import { Scene } from './scene.js' */

function makeCard() {
  const badge = make('img', { className: 'seat-badge', alt: '' });
  const name = make('bdi', { className: 'seat-name' });
  const presence = make('span', { className: 'seat-presence' });
  return { badge, name, presence, card: make('div', { className: 'seat' }, badge, make('div', {}, name, presence)) };
}

/** The two players and their running score. A person keeps their side of it when a rematch swaps the seats. */
export function startSeats() {
  const container = find('#seats');
  const sides = [makeCard(), makeCard()];
  const wins = make('strong');
  const draws = make('span');
  const score = make('div', { className: 'series' }, wins, draws);
  score.setAttribute('role', 'img');
  container.append(sides[0].card, score, sides[1].card);

  /** @param {Scene} scene */
  return ({ state, game, turn, now }) => {
    const { series } = state;
    container.hidden = !series;
    if (!series) return;
    const left = onlineSeat(state) ?? series.hostSeat;
    const seats = [left, 1 - left];
    for (const [side, seat] of seats.entries()) {
      const { card, badge, name, presence } = sides[side];
      const picture = game.badge?.(seat) ?? '';
      if (badge.getAttribute('src') !== picture) badge.src = picture;
      setText(name, nameOf(state, seat));
      const known = state.presence && state.players[seat] ? (isAway(state, seat, now) ? 'away' : 'online') : '';
      presence.dataset.presence = known;
      setText(presence, seat === onlineSeat(state) ? t('seat.you') : known && t(`seat.${known}`));
      card.classList.toggle('active', state.status === 'playing' ? turn === seat : state.result?.winner === seat);
    }
    setText(wins, `${series.wins[left]} : ${series.wins[1 - left]}`);
    setText(draws, plural('series.draws', series.draws));
    const tally = seats.flatMap((seat) => [nameOf(state, seat), series.wins[seat]]);
    score.setAttribute('aria-label', `${t('series.score', ...tally)}, ${draws.textContent}`);
  };
}
