import { boot } from '../boot.js';
import { find, make, setText } from '../ui/dom.js';
import { formatCountdown, formatSpan, t } from '../ui/texts.js';
import { titleOf } from './ending.js';
import { claimAgainst, isAway, isOnline, nameOf, ownSeat } from './people.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

/** The countdown to a claim shows only when the claim is this near. */
const WARNING_MS = 60_000;

/** Whose turn it is, and the most urgent note under it. */
export function startStatus() {
  const status = find('#status');
  /** @param {Scene} scene */
  return (scene) => {
    const [headline, note] = linesOf(scene);
    showHeadline(find('strong', status), headline, scene);
    setText(find('span', status), note);
    status.classList.toggle('mine', scene.turn !== null && scene.turn === ownSeat(scene.state));
    showSpectators(scene.state.spectators);
    // A countdown is not read out every second.
    find('span', status).setAttribute('aria-live', /\d:\d\d/.test(note) ? 'off' : 'polite');
  };
}

/**
 * A long name is cut short, and the words round it are not.
 * @param {HTMLElement} line
 * @param {string} text
 * @param {Scene} scene
 */
function showHeadline(line, text, { state, turn }) {
  if (line.textContent === text) return;
  const name = nameOf(state, turn ?? state.result?.winner ?? 0);
  const at = text.indexOf(name);
  if (at < 0) line.textContent = text;
  else line.replaceChildren(text.slice(0, at), make('bdi', {}, name), text.slice(at + name.length));
}

/** @param {Scene} scene */
function linesOf(scene) {
  const { room, state } = scene;
  if (!state.result) return [headlineOf(scene), room.past ? '' : noteOf(scene)];
  return [room.past && state.series ? titleOf(state, state.result) : '', ''];
}

/** @param {Scene} scene */
function headlineOf({ state, turn }) {
  if (state.status === 'waiting') return t('status.waiting');
  if (turn === null) return '';
  if (state.players[turn]?.id === null && state.mode !== 'house') return t('status.thinking');
  return turn === ownSeat(state) ? t('status.your-turn') : t('status.turn-of', nameOf(state, turn));
}

/** @param {Scene} scene */
function noteOf(scene) {
  const { state, game } = scene;
  const waiting =
    isOnline(state.seating) && state.status === 'playing' ? noteOnWaiting(scene) || noteOnOffer(state) : '';
  const stake = state.mode === 'house' && state.seat !== null && !state.moves.includes(0) ? t('house.at-stake') : '';
  return waiting || game.note?.() || stake || (state.seat === null ? noteOnWatching(state) : '');
}

/** @param {Snapshot} state */
const noteOnWatching = (state) =>
  state.seating === 'solo' ? t('status.watching.player', nameOf(state, 0)) : t('status.watching');

/** @param {Scene} scene */
function noteOnWaiting({ state, turn, now }) {
  if (state.seat === null) return '';
  const other = 1 - state.seat;
  const perMoveMs = state.clocks?.perMoveMs;
  if (perMoveMs) {
    if (!state.moves.includes(0)) return '';
    return t(
      turn === other ? 'status.first-move.theirs' : 'status.first-move.yours',
      formatSpan(state.idleSince + perMoveMs - now),
    );
  }
  if (state.mode === 'party' && state.moves.includes(0)) {
    const left = formatCountdown(state.idleSince + boot.patience.showingUpMs - now);
    return t(turn === other ? 'status.showing-up.theirs' : 'status.showing-up.yours', left);
  }
  if (state.seating === 'quick-match' && state.moves.includes(0)) {
    const left = formatCountdown(state.idleSince + boot.patience.firstMoveMs - now);
    if (turn === null) return t(state.moves[state.seat] > 0 ? 'status.ready.theirs' : 'status.ready.yours', left);
    return t(turn === other ? 'status.first-move.theirs' : 'status.first-move.yours', left);
  }
  const away = isAway(state, other, now);
  const mine = claimAgainst(state, other, turn);
  if (mine && mine.at <= now) return t(`status.claim-${mine.ground}`, nameOf(state, other));
  if (mine && (away || (mine.ground === 'idle' && mine.at - now <= WARNING_MS))) {
    const left = formatCountdown(mine.at - now);
    return away ? t('status.claim-in.away', nameOf(state, other), left) : t('status.claim-in', left);
  }
  if (away) return t(state.moves.includes(0) ? 'status.away.call-off' : 'status.away', nameOf(state, other));
  const theirs = claimAgainst(state, state.seat, turn);
  if (!theirs || theirs.at - now > WARNING_MS) return '';
  return theirs.at <= now ? t('status.move-now') : t('status.move-within', formatCountdown(theirs.at - now));
}

/** @param {Snapshot} state */
function noteOnOffer(state) {
  const asker = state.takeBackRequest;
  if (asker !== undefined)
    return asker === state.seat ? t('status.take-back-asked') : t('alert.take-back', nameOf(state, asker));
  if (state.drawOffer === undefined || state.moves.includes(0)) return '';
  return state.drawOffer === state.seat ? t('status.draw-offered') : t('alert.draw', nameOf(state, state.drawOffer));
}

/** @param {number} count */
function showSpectators(count) {
  const spectators = find('#spectators');
  spectators.hidden = count === 0;
  spectators.title = t('spectators', count);
  spectators.setAttribute('aria-label', spectators.title);
  setText(find('span', spectators), String(count));
}
