import { boot } from '../boot.js';
import { find, setText } from '../ui/dom.js';
import { formatCountdown, t } from '../ui/texts.js';
import { claimAgainst, isAway, nameOf, onlineSeat } from './people.js';

/** @import { Scene } from './scene.js' */

/** A slow move is left in peace until the claim is this near. */
const WARNING_MS = 60_000;

/** Whose turn it is, and the one thing most worth knowing besides. */
export function startStatus() {
  const status = find('#status');
  /** @param {Scene} scene */
  return (scene) => {
    const [headline, note] = scene.state.status === 'over' ? ['', ''] : [headlineOf(scene), noteOf(scene)];
    setText(find('strong', status), headline);
    setText(find('span', status), note);
    status.classList.toggle('mine', scene.turn !== null && scene.turn === onlineSeat(scene.state));
    // A countdown is not read out every second.
    find('span', status).setAttribute('aria-live', /\d:\d\d/.test(note) ? 'off' : 'polite');
  };
}

/** @param {Scene} scene */
function headlineOf({ state, turn }) {
  if (state.status === 'waiting') return t('status.waiting');
  if (turn === null) return '';
  return turn === onlineSeat(state) ? t('status.your-turn') : t('status.turn-of', nameOf(state, turn));
}

/** @param {Scene} scene */
function noteOf(scene) {
  const { state, game } = scene;
  const waiting = boot.seating === 'invitation' && state.status === 'playing' ? noteOnWaiting(scene) : '';
  return waiting || game.note?.() || (state.seat === null ? t('status.watching') : '');
}

/** @param {Scene} scene */
function noteOnWaiting({ state, turn, now }) {
  if (state.seat === null) return '';
  const other = 1 - state.seat;
  const away = isAway(state, other, now);
  const mine = claimAgainst(state, other, turn);
  if (mine && mine.at <= now) return t(`status.claim-${mine.ground}`, nameOf(state, other));
  if (mine && (away || (mine.ground === 'idle' && mine.at - now <= WARNING_MS))) {
    return t('status.claim-in', formatCountdown(mine.at - now));
  }
  if (away) return t('status.away', nameOf(state, other));
  const theirs = claimAgainst(state, state.seat, turn);
  if (!theirs || theirs.at - now > WARNING_MS) return '';
  return theirs.at <= now ? t('status.move-now') : t('status.move-within', formatCountdown(theirs.at - now));
}
