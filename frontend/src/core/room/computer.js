import { api, codeOf } from '../net/http.js';
import { find } from '../ui/dom.js';
import { computerPickers } from '../ui/duel-options.js';
import { reportRefusal } from '../ui/refusals.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';

/** @import { Room } from '../net/room.js' */
/** @import { Action } from '../ui/actions.js' */
/** @import { Scene } from './scene.js' */

/**
 * The room's own count of moves includes those that were taken back.
 * @param {Scene} scene
 * @param {number} seat
 */
const hasMoved = ({ state, game }, seat) => game.hasMoved?.(seat) ?? state.moves[seat] > 0;

/**
 * Level and side, which can be changed before one's first move and after the end.
 * @param {Room} room
 */
export function startComputerSetup(room) {
  const container = find('#computer-setup');

  /** @param {object} options */
  async function change(options) {
    const { state } = room;
    if (!state) return;
    const before = state.status === 'playing' ? state.room : null;
    const { rules, opening } = state.options;
    const refusal = await room.create(state.game, state.mode, { ...options, rules, opening });
    if (refusal) reportRefusal(refusal);
    else if (before) room.connection.ask({ type: 'play', room: before, command: { type: 'resign' } });
  }

  /** @param {Scene} scene */
  return (scene) => {
    const { state } = scene;
    if (state.mode !== 'computer') return;
    // An opening of its own needs the room for its buttons.
    const isOpen =
      state.seat !== null && (state.status === 'over' || !(state.options.opening || hasMoved(scene, state.seat)));
    container.hidden = !isOpen;
    if (container.hidden || container.hasChildNodes()) return;
    container.append(...computerPickers(state.options, change));
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Action[]}
 */
export function computerActions(scene, seat) {
  const { state, send } = scene;
  const takeBack = { label: t('control.take-back'), icon: 'back', run: () => send('take-back') };
  const hint = { label: t('control.hint'), icon: 'bulb', run: () => askForHint(scene) };
  return state.moves[seat] > 0 && hasMoved(scene, seat) ? [takeBack, hint] : [hint];
}

/** @param {Scene} scene */
async function askForHint({ room, state, game }) {
  try {
    /** @type {{ version: number, command: never }} */
    const { version, command } = await api(`/api/rooms/${state.room}/hint`);
    if (room.state?.room === state.room && room.state.version === version) game.showHint?.(command);
  } catch (problem) {
    toast(errorText(codeOf(problem)));
  }
}
