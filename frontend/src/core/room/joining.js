import { codeOf, me, rename } from '../net/http.js';
import { find, setText } from '../ui/dom.js';
import { showMyName } from '../ui/header.js';
import { reportRefusal } from '../ui/refusals.js';
import { clockName, errorText, t } from '../ui/texts.js';
import { nameOf } from './people.js';

/** @import { Room } from '../net/room.js' */
/** @import { Snapshot } from '../net/wire.js' */
/** @import { Scene } from './scene.js' */

/**
 * The invited friend's screen. Only its button takes the seat: a link preview or a chat app's browser never does.
 * @param {Room} room
 * @param {() => void} refresh
 */
export function startJoining(room, refresh) {
  const cover = find('#joining');
  /** @type {HTMLInputElement} */
  const name = find('#joining-name');
  const error = find('#joining-error');
  let justWatching = false;
  name.addEventListener('focus', () => name.select());

  /** @param {boolean} watching */
  const setWatching = (watching) => {
    justWatching = watching;
    refresh();
  };
  find('#just-watch').addEventListener('click', () => setWatching(true));
  find('form', cover).addEventListener('submit', async (event) => {
    event.preventDefault();
    try {
      if (name.value !== me().name) await rename(name.value);
    } catch (problem) {
      error.textContent = errorText(codeOf(problem));
      return;
    }
    showMyName();
    reportRefusal(room.join());
  });

  return {
    offer: () => setWatching(false),
    /** @param {Scene} scene */
    render({ state }) {
      const shown =
        state.seating === 'invitation' && state.status === 'waiting' && state.seat === null && !justWatching;
      if (shown && cover.hidden) {
        name.value = me().name;
        error.textContent = '';
      }
      cover.hidden = !shown;
      if (!shown) return;
      const title = state.mode === 'race' ? 'invite.from.race' : 'invite.from';
      setText(find('#joining-title'), t(title, nameOf(state, 0), t(`${state.game}.name`)));
      setText(find('#joining-terms'), termsOf(state));
    },
  };
}

/**
 * What is at stake, and what the game asks.
 * @param {Snapshot} state
 */
function termsOf({ game, mode, options, players }) {
  const isRated = !players.some((player) => player && 'bot' in player);
  if (mode !== 'race') return `${t(isRated ? 'invite.rated' : 'invite.unrated')} · ${clockName(options.clock)}`;
  const goal = t(`${game}.race.goal`, Number(options.rows), Number(options.cols));
  return `${t(isRated ? 'invite.rated.race' : 'invite.unrated')} · ${goal}`;
}
