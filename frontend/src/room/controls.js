import { Actions } from '../ui/actions.js';
import { find } from '../ui/dom.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';
import { computerActions } from './computer.js';
import { claimAgainst, isOnline } from './people.js';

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
        state.status === 'waiting' && state.seating === 'invitation'
          ? [{ label: t('control.take-seat'), look: 'primary', run: offerSeat }]
          : [],
      );
    } else if (state.seating === 'one-screen') {
      actions.show(state.next || state.nextGone ? [] : oneScreen(scene));
    } else if (state.seating === 'computer') {
      actions.show(state.status === 'playing' ? computerActions(scene, state.seat) : []);
    } else {
      actions.show(isOnline(state.seating) && state.status === 'playing' ? online(scene, state.seat) : []);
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

/** @param {Scene} scene */
async function offerDraw({ room }) {
  const refusal = await room.play({ type: 'draw' });
  if (refusal) toast(refusal.code === 'illegal-move' ? t('control.draw.again') : errorText(refusal.code));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Action[]}
 */
function online(scene, seat) {
  const { state, turn, now, send } = scene;
  /** @type {Action[]} */
  const actions = [{ ...confirmed(scene, 'resign'), icon: 'flag' }];
  if (state.drawOffer === 1 - seat)
    return [
      { label: t('control.draw.accept'), look: 'primary', run: () => send('draw') },
      { label: t('control.draw.decline'), run: () => send('decline-draw') },
    ];
  if (turn !== null && !state.moves.includes(0) && state.drawOffer === undefined)
    actions.unshift({ label: t('control.draw'), run: () => offerDraw(scene) });
  const claim = claimAgainst(state, 1 - seat, turn);
  if (claim && claim.at <= now)
    actions.unshift({ label: t('control.claim'), look: 'primary', run: () => send('claim') });
  const { series } = state;
  const isFirstGame = series && series.wins[0] + series.wins[1] + series.draws + series.creatorSeat === 0;
  if (state.seating === 'invitation' && seat === 0 && isFirstGame && state.moves[1] === 0)
    actions.push(confirmed(scene, 'free-seat'));
  return actions;
}
