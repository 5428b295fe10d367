import { boot } from '../boot.js';
import { api } from '../net/http.js';
import { notices } from '../net/notices.js';
import { Actions } from '../ui/actions.js';
import { find, findAll, icon, loadSheet, make, setText } from '../ui/dom.js';
import { toastProblem } from '../ui/forms.js';
import { avatarOf, displayName } from '../ui/player.js';
import { describeTerms } from '../ui/terms.js';
import { t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';
import { relationTo, setFriend } from './relations.js';

/** @import { Player, Snapshot } from '../net/wire.js' */
/** @import { Scene } from '../room/scene.js' */
/** @import { Action } from '../ui/actions.js' */

/**
 * What an online room shows of its people and of their other games. It comes after the room, so that no board waits for it.
 * @param {() => void} refresh
 * @returns {Promise<(scene: Scene) => void>}
 */
export async function startPeople(refresh) {
  await loadSheet(new URL('in-room.css', import.meta.url));
  const parts = [startRatings(refresh), startWaiting(), startNextTurn(), startAfterwards(refresh), startMarkingSeen()];
  return (scene) => {
    for (const render of parts) render(scene);
  };
}

/** @param {() => void} refresh */
function startRatings(refresh) {
  /** @type {{ of: string, ratings?: ({ value: number, provisional: boolean } | null)[] }} */
  let known = { of: '' };

  /** @param {Scene} scene */
  return ({ room: { live } }) => {
    if (!live) return;
    const of = `${live.room} ${live.status}`;
    if (known.of !== of) {
      const asked = {
        of,
        ratings: known.of.startsWith(live.room) && live.status === 'over' ? known.ratings : undefined,
      };
      known = asked;
      // Without an answer the seats show no ratings, and all else works.
      api(`/api/rooms/${live.room}/ratings`)
        .then((answer) => Object.assign(asked, answer))
        .then(refresh, () => {});
    }
    for (const card of findAll('.seat')) {
      const seat = Number(card.dataset.seat);
      const rating = known.ratings?.[seat];
      const label = find('.seat-rating', card);
      const isNew = known.ratings && live.players[seat] && !rating;
      setText(label, rating ? `${rating.value}${rating.provisional ? '?' : ''}` : isNew ? t('seat.new') : '');
      label.title = t(rating?.provisional ? 'end.rating.provisional' : 'end.rating');
    }
  };
}

/** The challenger's screen, until the answer comes. */
function startWaiting() {
  const avatar = make('img', { className: 'avatar', alt: '' });
  const title = make('h2');
  const terms = make('p', { className: 'terms' });
  const buttons = make('div', { className: 'buttons' });
  const actions = new Actions(buttons);
  const sheet = make(
    'section',
    { className: 'card sheet centred' },
    make('div', { className: 'radar' }, avatar),
    title,
    terms,
    make('p', {}, t('challenge.waits')),
    buttons,
  );
  const cover = make('div', { id: 'challenge', className: 'cover', hidden: true }, sheet);
  find('#invitation').after(cover);

  /** @param {Scene} scene */
  return ({ state, send }) => {
    const { keptFor, seat } = state;
    cover.hidden = !keptFor || seat === null || state.status !== 'waiting';
    if (cover.hidden || !keptFor) return;
    if (!avatar.src) avatar.src = avatarOf(keptFor);
    setText(title, t('challenge.sent', displayName(keptFor)));
    setText(terms, describeTerms(state.mode, state.options, seat ?? 0));
    actions.show([
      { label: t('site.home'), look: 'primary', href: '/' },
      { label: t('challenge.withdraw'), run: () => send('abort').then(() => location.assign('/')) },
    ]);
  };
}

/** Once this game of days needs nothing more of the player, it offers the most urgent of those that do. */
function startNextTurn() {
  const text = make('span');
  const link = make('a', { id: 'next-turn', className: 'button primary', hidden: true }, text, icon('next'));
  find('.room-actions').before(link);

  /** @param {Scene} scene */
  return ({ room, state, turn }) => {
    const others = notices.of('your-turn').filter((notice) => notice.room !== state.room);
    // Leaving before the move is answered could lose it.
    const isDone =
      state.seat !== null && turn !== state.seat && state.status !== 'waiting' && !room.lastMove && !room.past;
    link.hidden = !state.clocks?.perMoveMs || !isDone || others.length === 0;
    if (link.hidden) return;
    link.href = `/r/${others.sort((one, other) => (one.dueAt ?? 0) - (other.dueAt ?? 0))[0].room}`;
    link.classList.toggle('primary', state.status === 'playing');
    setText(text, t('turns.next', others.length));
  };
}

/**
 * @param {Snapshot} state
 * @returns {Player | null}
 */
function opponentIn({ players, seat }) {
  const other = seat === null ? null : players[1 - seat];
  return other && other.id !== null && !other.deleted ? other : null;
}

/**
 * The ways to keep the opponent, under the end screen.
 * @param {() => void} refresh
 */
function startAfterwards(refresh) {
  const row = make('div', { id: 'afterwards', className: 'buttons' });
  const actions = new Actions(row);
  find('#controls').after(row);
  /** @type {{ id: string, friend?: boolean, blocked?: boolean }} */
  let relation = { id: '' };

  /** @param {Player} opponent */
  async function add(opponent) {
    await setFriend(opponent, true);
    relation.friend = true;
    toast(t('friends.added', displayName(opponent)));
    refresh();
  }

  /** @param {Scene} scene */
  return ({ room, state }) => {
    const opponent = room.past || find('#ending').hidden ? null : opponentIn(state);
    if (opponent && relation.id !== opponent.id) {
      const asked = { id: opponent.id };
      relation = asked;
      relationTo(opponent)
        .then((answer) => Object.assign(asked, answer))
        .then(refresh, () => {});
    }
    /** @type {Action[]} */
    const offered = [];
    if (opponent && !relation.blocked) {
      const challenge = async () => (await import('./terms-sheet.js')).challenge(opponent, state.game);
      if (boot.challenges) offered.push({ label: t('challenge.other-game'), icon: 'dice', run: challenge });
      if (boot.friends && relation.friend === false)
        offered.push({ label: t('friends.add'), icon: 'people', run: () => add(opponent).catch(toastProblem) });
    }
    actions.show(offered);
  };
}

/** An end that the player finds here is no longer news for the home page. */
function startMarkingSeen() {
  let looked = '';
  /** @param {Scene} scene */
  return ({ room: { live } }) => {
    if (!live || live.seat === null || live.status !== 'over' || looked === live.room) return;
    looked = live.room;
    // A result that is an event came in a step, so the player was here and the server has kept nothing.
    if (live.result && !('type' in live.result))
      api('/api/me/news/read', { method: 'POST', body: { room: live.room } }).catch(() => {});
  };
}
