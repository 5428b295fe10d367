import { boot } from '../boot.js';
import { openShow, playScene, playTally } from '../ending/ceremony.js';
import { api, queryOf } from '../net/http.js';
import { isLeft, noteRoom } from '../net/left-rooms.js';
import { announceAchievements } from '../ui/achievements.js';
import { Actions } from '../ui/actions.js';
import { find, make, setText } from '../ui/dom.js';
import { t } from '../ui/texts.js';
import { figuresOf } from './figures.js';
import { isAway, isOnline, nameOf, ownSeat, playedBy } from './people.js';
import { answersToRematch, hasDeletedPlayer, noteOnRematch } from './rematch.js';

/** @import { Ending } from '../contract.js' */
/** @import { Show } from '../ending/show.js' */
/** @import { Result, Results, Snapshot } from '../net/wire.js' */
/** @import { Action } from '../ui/actions.js' */
/** @import { Scene } from './scene.js' */

const RETRY_MS = 3000;

/**
 * The end screen. After the game's last animation comes its celebration, and then the card.
 * @param {() => void} refresh
 */
export function startEnding(refresh) {
  const page = find('#room');
  const card = find('#ending');
  const actions = new Actions(find('#ending-actions'));
  /** @type {{ room: string, seenLive: boolean, missed?: boolean, awaited?: boolean, asked?: boolean, ending?: Ending, show?: Show }} */
  let current = { room: '', seenLive: false };
  /** The figures wait for the stars and the score. */
  let tallied = Promise.resolve();

  /**
   * @param {Scene} scene
   * @param {Result} result
   */
  async function reveal({ state, game }, result) {
    const ofThisRoom = current;
    await game.settled();
    if (current !== ofThisRoom) return;
    const ending = game.ending(result);
    noteRoom(state);
    const show = openShow(
      ending.mood ?? moodOf(state, result),
      ending.title ?? titleOf(state, result),
      current.seenLive && result.reason !== 'aborted',
    );
    current.show = show;
    page.classList.add('celebrating');
    // A game that was called off has neither a winner nor a loser to show.
    if (result.reason !== 'aborted') await playScene(ending, show);
    if (current !== ofThisRoom) return;
    page.classList.remove('celebrating');
    current.ending = ending;
    find('#ending-extra').replaceChildren(...(ending.extra ? [ending.extra] : []));
    find('#ending-figures').replaceChildren(ending.panel ?? '');
    card.dataset.mood = show.mood;
    card.classList.toggle('with-prize', Boolean(ending.stars || ending.score));
    tallied = playTally(ending, show);
    refresh();
    if (!current.seenLive) return;
    find('#ending-title').focus({ preventScroll: true });
    await tallied;
    if (state.seat !== null && !ending.panel) announceAchievements();
  }

  /** @param {Snapshot} state */
  async function loadFigures(state) {
    const ofThisRoom = current;
    /** @type {Results | null} */
    const results = await api(`/api/rooms/${state.room}/results`).catch(() => null);
    await tallied;
    if (current !== ofThisRoom) return;
    if (!results) return void setTimeout(() => Object.assign(ofThisRoom, { asked: false }), RETRY_MS);
    const { figures, isRecord } = figuresOf(results, state, current.ending ?? {});
    find('#ending-figures').replaceChildren(...figures);
    if (isRecord) find('#ending-tally').append(make('span', { className: 'ending-record' }, t('end.best.new')));
  }

  /** @param {Scene} scene */
  return (scene) => {
    find('#celebration').hidden = Boolean(scene.room.past);
    if (scene.room.past) return;
    const { state } = scene;
    const { result } = state;
    if (current.room !== state.room) {
      current.show?.end();
      page.classList.remove('celebrating');
      current = { room: state.room, seenLive: !result, missed: result?.reason === 'timeout' && isLeft(state) };
      noteRoom(state);
    }
    // A restart ends one room and opens the next in one step, and shows no end between them.
    if (result && !current.awaited && !(state.next && current.seenLive)) {
      current.awaited = true;
      reveal(scene, result);
    }
    const { ending } = current;
    card.hidden = !ending;
    if (!result || !ending) return;
    if (!current.asked && !ending.panel && scene.room.connection.isOpen) {
      current.asked = true;
      loadFigures(state);
    }
    setText(find('#ending-title'), ending.title ?? titleOf(state, result));
    setText(find('#ending-detail'), ending.detail ?? detailOf(state, result));
    setText(find('#ending-note'), current.missed ? t('end.missed') : noteOf(scene));
    const mayAct = state.seat !== null && (ending.keepsActions || !(state.next || state.nextGone));
    actions.show(ending.panel ? [] : mayAct && ending.actions ? ending.actions : actionsOf(scene));
  };
}

/**
 * @param {Snapshot} state
 * @param {Result} result
 */
function moodOf(state, { winner, won }) {
  if (won !== undefined) return won ? 'won' : 'lost';
  if (winner === null) return 'drawn';
  return ownSeat(state) === 1 - winner ? 'lost' : 'won';
}

/**
 * @param {Snapshot} state
 * @param {Result} result
 */
export function titleOf(state, { winner, reason }) {
  if (winner === null) return t(reason === 'aborted' ? 'end.aborted' : 'end.draw');
  const seat = ownSeat(state);
  return seat === null ? t('end.winner', nameOf(state, winner)) : t(seat === winner ? 'end.won' : 'end.lost');
}

/**
 * @param {Snapshot} state
 * @param {Result} result
 */
function detailOf(state, { winner, reason }) {
  if (state.keptFor)
    return state.isDeclined && state.seat !== null ? t('end.declined', state.keptFor.name) : t('end.challenge-over');
  if (winner === null) return reason === 'draw' ? t('end.draw.agreed') : '';
  const loser = 1 - winner;
  return ownSeat(state) === loser ? t(`end.reason.${reason}.you`) : t(`end.reason.${reason}`, nameOf(state, loser));
}

/** @param {Scene} scene */
const noteOf = ({ state, now }) => playedBy(state) || noteOnRematch(state, now);

/**
 * @param {Scene} scene
 * @returns {Action[]}
 */
function actionsOf(scene) {
  const { state, room, now, send } = scene;
  const { seat, rematchOffer } = state;
  const isQuick = state.seating === 'quick-match';
  const newGame = {
    label: t(seat === null ? 'end.own-game' : isQuick ? 'end.new-opponent' : 'end.new-game'),
    href: `/play/${state.game}/${state.mode}${queryOf({ ...state.options, opponent: '', ...(state.mode === 'house' && { seat: '' }) })}`,
  };
  /** @type {(label: string, command: string) => Action} */
  const again = (label, command) => ({ label: t(label), look: 'primary', icon: 'again', run: () => send(command) });
  if (state.next) return [{ label: t('end.follow'), look: 'primary', run: () => room.followRematches() }, newGame];
  if (seat === null || state.nextGone || state.players.includes(null) || hasDeletedPlayer(state))
    return [{ ...newGame, look: 'primary' }];
  if (!isOnline(state.seating))
    return [again(state.seating === 'one-screen' ? 'end.next-round' : 'end.again', 'restart')];
  if (rematchOffer === seat) return [{ label: t('end.rematch.withdraw'), run: () => send('decline-rematch') }];
  // An offer lasts only while its sender stays, which in a game of days is not long enough.
  if (isAway(state, 1 - seat, now) && state.clocks?.perMoveMs && boot.challenges) {
    const terms = { ...state.options, opponent: state.players[1 - seat]?.id, side: seat === 0 ? 'second' : 'first' };
    return [
      {
        label: t('end.rematch'),
        look: 'primary',
        icon: 'again',
        href: `/play/${state.game}/${state.mode}${queryOf(terms)}`,
      },
    ];
  }
  if (isAway(state, 1 - seat, now))
    return [
      { ...newGame, look: 'primary' },
      { ...again('end.rematch', 'rematch'), look: undefined },
    ];
  if (rematchOffer === undefined) return [again('end.rematch', 'rematch'), ...(isQuick ? [newGame] : [])];
  return answersToRematch(scene);
}
