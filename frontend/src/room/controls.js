import { boot } from '../boot.js';
import { Actions } from '../ui/actions.js';
import { find } from '../ui/dom.js';
import { t } from '../ui/texts.js';
import { claimAgainst } from './people.js';

/** @import { Action } from '../ui/actions.js' */
/** @import { Scene } from './scene.js' */

/**
 * The buttons of a game for two. A game for one brings its own.
 * @param {() => void} offerSeat
 */
export function startControls(offerSeat) {
  const actions = new Actions(find('#controls'));
  /** @param {Scene} scene */
  return (scene) => {
    const { state } = scene;
    if (state.seat === null) {
      actions.show(
        state.status === 'waiting' ? [{ label: t('control.take-seat'), look: 'primary', run: offerSeat }] : [],
      );
    } else if (boot.seating === 'one-screen') {
      actions.show(state.next ? [] : oneScreen(scene));
    } else {
      actions.show(boot.seating === 'invitation' && state.status === 'playing' ? online(scene, state.seat) : []);
    }
  };
}

/**
 * @param {Scene} scene
 * @param {string} command
 * @returns {Action}
 */
const confirmed = ({ send }, command) => ({
  label: t(`control.${command}`),
  confirm: t(`control.${command}.confirm`),
  run: () => send(command),
});

/**
 * @param {Scene} scene
 * @returns {Action[]}
 */
function oneScreen(scene) {
  const restart = { label: t('control.restart-round'), icon: 'again', run: () => scene.send('restart') };
  const reset = confirmed(scene, 'reset-score');
  return scene.state.status === 'over' ? [reset] : [restart, reset];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function online(scene, seat) {
  const { state, turn, now, send } = scene;
  /** @type {Action[]} */
  const actions = [{ ...confirmed(scene, 'resign'), icon: 'flag' }];
  const claim = claimAgainst(state, 1 - seat, turn);
  if (claim && claim.at <= now)
    actions.unshift({ label: t('control.claim'), look: 'primary', run: () => send('claim') });
  const { series } = state;
  const isFirstGame = series && series.wins[0] + series.wins[1] + series.draws + series.hostSeat === 0;
  if (seat === 0 && isFirstGame && state.moves[1] === 0) actions.push(confirmed(scene, 'free-seat'));
  return actions;
}
