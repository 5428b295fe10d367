import { api, codeOf, me, rename } from '../net/http.js';
import { find, setText } from '../ui/dom.js';
import { showMyName } from '../ui/header.js';
import { reportRefusal } from '../ui/refusals.js';
import { describeTerms, describeVariant } from '../ui/terms.js';
import { errorText, t } from '../ui/texts.js';
import { isInvited, nameOf } from './people.js';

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
  find('#decline').addEventListener('click', () =>
    api(`/api/rooms/${room.id}/decline`, { method: 'POST' }).then(
      () => location.assign('/'),
      (problem) => setText(error, errorText(codeOf(problem))),
    ),
  );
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
      const shown = isInvited(state) && !justWatching;
      if (shown && cover.hidden) {
        name.value = me().name;
        error.textContent = '';
      }
      cover.hidden = !shown;
      if (!shown) return;
      const isChallenge = Boolean(state.keptFor);
      for (const part of cover.querySelectorAll('[data-challenge]'))
        part.toggleAttribute('hidden', part.getAttribute('data-challenge') !== String(isChallenge));
      const titles = isChallenge ? ['challenge.from', 'challenge.from.race'] : ['invite.from', 'invite.from.race'];
      const inviter = nameOf(state, 1 - state.players.indexOf(null));
      setText(find('#joining-title'), t(titles[Number(state.mode === 'race')], inviter, t(`${state.game}.name`)));
      setText(find('#joining-terms'), termsOf(state));
    },
  };
}

/**
 * What is at stake, and what the game asks.
 * @param {Snapshot} state
 */
function termsOf({ game, mode, options, players }) {
  const rated = options.rated !== false && !players.some((player) => player && 'bot' in player);
  const terms = describeTerms(mode, { ...options, rated }, players.indexOf(null));
  return mode === 'race'
    ? `${terms} · ${t(`${game}.race.goal`, Number(options.rows), Number(options.cols))}`
    : terms + describeVariant(game, options);
}
