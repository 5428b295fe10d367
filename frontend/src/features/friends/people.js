import { boot } from '../../core/boot.js';
import { setFriend } from '../../core/social/relations.js';
import { toastProblem } from '../../core/ui/forms.js';
import { displayName } from '../../core/ui/player.js';
import { t } from '../../core/ui/texts.js';

/** @import { Player } from '../../core/net/wire.js' */
/** @import { Row } from '../../core/social/rows.js' */
/** @import { Action } from '../../core/ui/actions.js' */
/** @typedef {Player & { online?: boolean, friend?: boolean, mutual?: boolean, playing?: { game: string, room?: string } }} Person */
/** @typedef {{ friends: Person[], recent: Person[], addedBy: Person[] }} Lists */

/** Who is online changes by itself, and no topic can carry what is one player's own. */
export const ASK_EVERY_MS = 10_000;

/** @param {Person} person */
function statusOf({ online, playing }) {
  if (playing) return t('friends.playing', t(`${playing.game}.name`));
  return online ? t('seat.online') : '';
}

/**
 * @param {Person} person
 * @param {() => unknown} changed
 * @param {string} [note] why they are listed
 * @returns {Row}
 */
export function personRow(person, changed, note = '') {
  const { id, online, friend, playing } = person;
  /** @type {Action[]} */
  const actions = [];
  if (playing?.room) actions.push({ label: t('friends.watch'), href: `/r/${playing.room}` });
  else if (!friend)
    actions.push({ label: t('friends.add.short'), run: () => setFriend(person, true).then(changed, toastProblem) });
  if (boot.challenges) {
    const run = async () => (await import('../../core/social/terms-sheet.js')).challenge(person);
    actions.push({ label: t('challenge.button'), look: online && friend ? 'primary' : undefined, run });
  }
  const lines = [statusOf(person), note].filter(Boolean);
  return {
    player: person,
    href: `/players/${id}`,
    title: displayName(person),
    lines,
    look: online ? 'present' : '',
    actions,
  };
}

/**
 * The recent opponents whom no other list has.
 * @param {Lists} lists
 */
export const strangersIn = ({ recent, addedBy }) =>
  recent.filter(({ id, friend }) => !friend && !addedBy.some((other) => other.id === id));
