import { chime } from '../stage/cues.js';
import { recall, remember } from '../store.js';
import { find, make } from '../ui/dom.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';
import { nameOf, onlineSeat } from './people.js';

/** @import { Room } from '../net/room.js' */
/** @import { Reaction, Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

const REACTIONS = ['hello', 'good-luck', 'nice-move', 'oops', 'good-game', 'thanks'];
const SHOWN_MS = 3000;

/**
 * Shows a bubble at the seat, unless the player has muted the other side. Returns whether it did.
 * @param {Snapshot} state
 * @param {number} seat
 * @param {string} words
 */
export function speak(state, seat, words) {
  if (seat !== state.seat && recall('reactions-muted', false)) return false;
  const card = find(`.seat[data-seat="${seat}"]`);
  card.querySelector('.bubble')?.remove();
  const bubble = card.appendChild(make('span', { className: 'bubble' }, words));
  setTimeout(() => bubble.remove(), SHOWN_MS);
  return true;
}

/**
 * The few things that players can say, as bubbles at their seats.
 * @param {Room} room
 */
export function startReactions(room) {
  /** @type {HTMLDetailsElement} */
  const menu = find('#reactions');
  /** @type {HTMLInputElement} */
  const mute = find('#mute-reactions');
  mute.checked = recall('reactions-muted', false);
  mute.addEventListener('change', () => remember('reactions-muted', mute.checked));

  /** @param {string} reaction */
  async function send(reaction) {
    close();
    const refusal = await room.react(reaction);
    if (refusal) toast(refusal.code === 'rate-limited' ? t('reaction.too-many') : errorText(refusal.code));
  }

  function close() {
    if (menu.contains(document.activeElement)) find('summary', menu).focus();
    menu.open = false;
  }

  find('.choices', menu).append(
    ...REACTIONS.map((reaction) =>
      make('button', { className: 'button', type: 'button', onclick: () => send(reaction) }, t(`reaction.${reaction}`)),
    ),
  );
  menu.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  document.addEventListener('pointerdown', ({ target }) => menu.contains(/** @type {Node} */ (target)) || close());

  return {
    /** @param {Reaction} message */
    show({ seat, reaction }) {
      const { state } = room;
      if (
        !state ||
        !REACTIONS.includes(reaction) ||
        !speak(state, seat, t(`reaction.${reaction}`)) ||
        seat === state.seat
      )
        return;
      chime('A5 D6', 70);
      find('#announcer').textContent = t('reaction.said', nameOf(state, seat), t(`reaction.${reaction}`));
    },

    /** @param {Scene} scene */
    render({ state }) {
      menu.hidden = onlineSeat(state) === null || state.players.includes(null);
    },
  };
}
