import { api } from '../net/http.js';
import { speak } from '../room/reactions.js';
import { find, setText } from '../ui/dom.js';
import { t } from '../ui/texts.js';
import { ladderOf, loadLadder } from './ladder.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from '../room/scene.js' */

/** The order of the lines in a character's text. */
const OCCASIONS = ['greeting', 'chatter', 'won', 'lost', 'drawn'];
/** It chatters once, after this move of its own. */
const CHATTERS_AT = 3;

/**
 * @param {Snapshot} state
 * @param {number} seat the house's
 */
function occasionIn({ result, moves }, seat) {
  if (result?.reason === 'aborted') return '';
  if (result) return result.winner === null ? 'drawn' : result.winner === seat ? 'won' : 'lost';
  return moves[1 - seat] === 0 ? 'greeting' : moves[seat] === CHATTERS_AT ? 'chatter' : '';
}

/** A house opponent's words, both ratings, and the ladder, from which another can be picked while nothing is at stake. */
export async function startHouse() {
  const ladder = await loadLadder().catch(() => null);
  const setup = find('#computer-setup');
  const shown = { said: '', opponent: '', ratingsOf: '', own: '' };

  /** @param {Snapshot} state */
  async function loadRating({ room }) {
    /** @type {{ ratings: ({ value: number, provisional: boolean } | null)[] } | null} */
    const answer = await api(`/api/rooms/${room}/ratings`).catch(() => null);
    const own = answer?.ratings.find(Boolean);
    if (answer) shown.own = own ? `${own.value}${own.provisional ? '?' : ''}` : t('seat.new');
  }

  /** @param {Scene} scene */
  return ({ room, state }) => {
    const seat = state.players.findIndex((player) => player?.id === null);
    const house = state.players[seat];
    if (house?.id !== null || !house.opponent) return;
    setText(find(`.seat[data-seat="${seat}"] .seat-rating`), String(house.rating));
    setText(find(`.seat[data-seat="${1 - seat}"] .seat-rating`), shown.own);
    if (room.past) return;
    if (shown.ratingsOf !== `${state.room} ${state.status}`) loadRating(state);
    shown.ratingsOf = `${state.room} ${state.status}`;

    setup.hidden = state.seat === null || (state.status === 'playing' && state.moves[state.seat] > 0);
    if (ladder && shown.opponent !== house.opponent) setup.replaceChildren(ladderOf(ladder, house.opponent));
    shown.opponent = house.opponent;

    const occasion = occasionIn(state, seat);
    const isNew = shown.said !== `${state.room} ${occasion}` && (shown.said !== '' || !state.result);
    shown.said = `${state.room} ${occasion}`;
    if (isNew && occasion)
      speak(state, seat, t(`house.${house.opponent}.says`).split('|')[OCCASIONS.indexOf(occasion)]);
  };
}
