import { find, make, setText } from '../ui/dom.js';
import { avatarOf } from '../ui/player.js';
import { t } from '../ui/texts.js';
import { Clock } from './clocks.js';
import { isAway, nameOf, ownSeat } from './people.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

function makeCard() {
  const badge = make('img', { className: 'seat-badge', alt: '' });
  const avatar = make('img', { className: 'avatar', alt: '' });
  const name = make('bdi', { className: 'seat-name' });
  const link = make('a', { className: 'seat-link' }, name);
  const presence = make('span', { className: 'seat-presence' });
  const clock = new Clock();
  const card = make(
    'div',
    { className: 'seat' },
    make('div', { className: 'seat-face' }, avatar, badge),
    make(
      'div',
      {},
      link,
      make('div', { className: 'seat-facts' }, presence, make('span', { className: 'seat-rating' })),
    ),
    clock.element,
  );
  return { avatar, link, badge, name, presence, clock, card };
}

/**
 * @param {ReturnType<typeof makeCard>} card
 * @param {Snapshot} state
 * @param {number} seat
 */
function showPerson({ avatar, link, name }, state, seat) {
  const occupant = state.seating === 'one-screen' ? null : state.players[seat];
  const player = occupant && occupant.id !== null && !occupant.deleted ? occupant : null;
  const house = occupant?.id === null ? occupant.opponent : undefined;
  const face = player ? avatarOf(player) : house && new URL(`../house/${house}.svg`, import.meta.url).href;
  setText(name, house ? t(`house.${house}`) : nameOf(state, seat));
  if (house) name.dataset.kind = t('house.computer');
  else delete name.dataset.kind;
  avatar.hidden = !face;
  if (face && avatar.getAttribute('src') !== face) avatar.src = face;
  if (!player) return link.removeAttribute('href');
  link.href = `/players/${player.id}`;
  // A look at the profile must not take a player from their game.
  link.target = state.seat !== null && state.status === 'playing' ? '_blank' : '';
}

/**
 * The two players, their clocks and their running score. A person keeps their side of it when a rematch swaps the seats.
 * @param {() => void} refresh
 */
export function startSeats(refresh) {
  const container = find('#seats');
  const sides = [makeCard(), makeCard()];
  const wins = make('strong');
  const draws = make('span');
  const score = make('div', { className: 'series' }, wins, draws);
  score.setAttribute('role', 'img');
  container.append(sides[0].card, score, sides[1].card);
  let clockTimer = 0;
  /** @type {{ at: string, turn: number | null }} the turn as of the last step, before any move that is on its way */
  let confirmed = { at: '', turn: null };

  /** @param {Scene} scene */
  return ({ room, state, game, turn, now }) => {
    const { series } = state;
    container.hidden = !series;
    if (!series) return;
    const at = `${state.room} ${state.moves} ${state.status}`;
    if (confirmed.at !== at) confirmed = { at, turn };
    const left = ownSeat(room.live ?? state) ?? series.creatorSeat;
    const seats = [left, 1 - left];
    let clockChangesIn = Number.POSITIVE_INFINITY;
    for (const [side, seat] of seats.entries()) {
      const { card, badge, presence, clock } = sides[side];
      const picture = game.badge?.(seat) ?? '';
      badge.hidden = picture === '';
      if (picture && badge.getAttribute('src') !== picture) badge.src = picture;

      showPerson(sides[side], state, seat);
      const known = state.presence && state.players[seat] ? (isAway(state, seat, now) ? 'away' : 'online') : '';
      presence.dataset.presence = known;
      presence.classList.toggle('own', seat === ownSeat(state));
      presence.classList.toggle('at-ease', Boolean(state.clocks?.perMoveMs));
      setText(presence, seat === ownSeat(state) ? t('seat.you') : known && t(`seat.${known}`));
      card.dataset.seat = String(seat);
      card.classList.toggle('active', state.status === 'playing' ? turn === seat : state.result?.winner === seat);
      clockChangesIn = Math.min(clockChangesIn, clock.show(state, seat, now, confirmed.turn));
    }
    clearTimeout(clockTimer);
    if (Number.isFinite(clockChangesIn)) clockTimer = setTimeout(refresh, clockChangesIn);
    setText(wins, `${series.wins[left]} : ${series.wins[1 - left]}`);
    setText(draws, t('series.draws', series.draws));
    const tally = seats.flatMap((seat) => [nameOf(state, seat), series.wins[seat]]);
    score.setAttribute('aria-label', `${t('series.score', ...tally)}, ${draws.textContent}`);
  };
}
