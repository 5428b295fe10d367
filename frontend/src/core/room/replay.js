import { codeOf } from '../net/http.js';
import { Actions } from '../ui/actions.js';
import { find, setText } from '../ui/dom.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';
import { nameOf, playedBy } from './people.js';
import { answersToRematch, isOfferedRematch } from './rematch.js';

/** @import { GameView } from '../contract.js' */
/** @import { Room } from '../net/room.js' */
/** @import { Scene } from './scene.js' */

/** @typedef {{ room: string | null, replay?: { stop: () => void, remark: () => string } }} Opened */

/**
 * Opens and closes a finished room's replay, whose code is fetched only then. It opens by itself for a visitor who
 * came by the link of a game that was already over.
 * @param {Room} room
 * @param {GameView} game
 * @param {() => void} refresh
 */
export function startReplay(room, game, refresh) {
  const bar = find('#replay');
  const button = find('#open-replay');
  const answers = new Actions(find('#replay-offer'));
  /** @type {Opened | null} */
  let open = null;
  let isFirstSight = true;

  async function start() {
    if (open) return;
    /** @type {Opened} */
    const opened = { room: room.id };
    open = opened;
    refresh();
    try {
      opened.replay = await (await import('./replay/bar.js')).openReplay(room, game, { refresh, close });
      if (open !== opened) opened.replay.stop();
    } catch (problem) {
      toast(errorText(codeOf(problem)));
      close();
    }
  }

  async function close() {
    const hadFocus = bar.contains(document.activeElement);
    open?.replay?.stop();
    await room.showPresent();
    open = null;
    refresh();
    if (hadFocus) button.focus();
  }

  button.addEventListener('click', () => start().then(() => find('#replay-toggle').focus()));

  /** @param {Scene} scene */
  return (scene) => {
    const state = room.live ?? scene.state;
    if (open && open.room !== room.id) {
      open.replay?.stop();
      open = null;
    }
    const hasMoves = state.moves.some((count) => count > 0);
    const opensAtOnce = isFirstSight && state.status === 'over' && state.seat === null && hasMoves;
    isFirstSight = false;
    button.hidden = !hasMoves;
    bar.hidden = !open;
    find('#room').classList.toggle('replaying', open !== null);
    setText(find('#replay-remark'), open?.replay?.remark() ?? '');
    const isOffered = open !== null && isOfferedRematch(state);
    setText(
      find('#replay-note'),
      isOffered ? t('alert.rematch', nameOf(state, state.rematchOffer ?? 0)) : playedBy(state),
    );
    find('#room').classList.toggle('offering', isOffered);
    answers.show(isOffered ? answersToRematch(scene) : []);
    if (opensAtOnce) start();
  };
}
