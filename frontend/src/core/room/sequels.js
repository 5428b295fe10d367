import { boot } from '../boot.js';
import { codeOf } from '../net/http.js';
import { Actions } from '../ui/actions.js';
import { find } from '../ui/dom.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';

/** @import { GameView } from '../contract.js' */
/** @import { Room } from '../net/room.js' */
/** @import { Snapshot } from '../net/wire.js' */
/** @import { Action } from '../ui/actions.js' */
/** @import { Scene } from './scene.js' */

/** From the start of a day by UTC until it has ended in every time zone. */
const LONGEST_DAY_MS = 36 * 3_600_000;

/** @param {string} run a room */
export const ghostAddress = (run) => `/play/${boot.game}/ghost?room=${run}`;

/**
 * A deal that others are still playing cannot be raced. Only its own player sees such a run.
 * @param {Snapshot} state
 */
const mayBeRaced = ({ seating, status, mode, options, seat, moves }) =>
  boot.hasGhosts &&
  seating === 'solo' &&
  status === 'over' &&
  moves[0] > 0 &&
  (seat === null ||
    (mode !== 'party' && !(mode === 'daily' && Date.parse(String(options.day)) + LONGEST_DAY_MS > Date.now())));

/**
 * What a finished game leads to besides another: its analysis, a race against it, or a game that counts.
 * @param {Room} room
 * @param {GameView} game
 */
export function startSequels(room, game) {
  const actions = new Actions(find('#sequels'));
  /** @type {HTMLAnchorElement} */
  const race = find('#replay-race');
  const analyser = find('#open-analysis');
  /** @type {{ room: string, close: () => void } | undefined} */
  let analysis;
  let wasOffered = false;

  /** @param {Snapshot} state */
  async function analyse(state) {
    if (analyser.classList.contains('busy')) return;
    analyser.classList.add('busy');
    try {
      const { openAnalysis } = await import('../analysis/panel.js');
      const close = await openAnalysis(state, game, () => room.id === state.room && !room.past);
      if (close) analysis = { room: state.room, close };
    } catch (problem) {
      toast(errorText(codeOf(problem)));
    }
    analyser.classList.remove('busy');
  }

  /**
   * @param {Snapshot} state
   * @returns {Action[]}
   */
  function actionsOf(state) {
    if (state.seating === 'solo') {
      if (!mayBeRaced(state)) return [];
      if (state.seat === null) return [{ label: t('ghost.race'), icon: 'ghost', href: race.href }];
      if (state.result?.won === false) return [];
      return [
        { label: t('ghost.dare'), icon: 'share', run: async () => (await import('../ghost/dare.js')).dare(state) },
      ];
    }
    const isPractice = state.mode === 'computer' && boot.hasHouse && state.seat !== null;
    return isPractice ? [{ label: t('house.rated-game'), icon: 'trophy', href: `/play/${state.game}/house` }] : [];
  }

  analyser.addEventListener('click', () => room.live && analyse(room.live));

  /** @param {Scene} scene */
  return (scene) => {
    const state = room.live ?? scene.state;
    // An offer of a rematch is answered on the end screen.
    const isOffered = state.seat !== null && state.rematchOffer === 1 - state.seat;
    if (analysis && (analysis.room !== state.room || (isOffered && !wasOffered))) {
      analysis.close();
      analysis = undefined;
    }
    wasOffered = isOffered;
    analyser.hidden = !game.review || state.seating === 'solo' || state.moves.every((count) => count === 0);
    race.hidden = !mayBeRaced(state);
    race.href = ghostAddress(state.room);
    actions.show(state.status === 'over' ? actionsOf(state).map((action) => ({ ...action, look: 'quiet' })) : []);
  };
}
