import { Actions } from '../ui/actions.js';
import { find } from '../ui/dom.js';
import { errorText, t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';
import { computerActions } from './computer.js';
import { claimAgainst, isInvited, isOnline } from './people.js';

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
      actions.show(isInvited(state) ? [{ label: t('control.take-seat'), look: 'primary', run: offerSeat }] : []);
    } else if (state.mode === 'house') {
      actions.show(
        state.status === 'playing' && !state.moves.includes(0) ? [{ ...confirmed(scene, 'resign'), icon: 'flag' }] : [],
      );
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
 * The room's own entries in the menu: the ways to start over where nobody else need agree.
 * @param {Scene} scene
 * @returns {Action[]}
 */
export function restarts(scene) {
  const { seating, seat, status, mode, moves, next, nextGone } = scene.state;
  if (seat === null || next || nextGone) return [];
  if (mode === 'computer')
    return status === 'playing' && moves[seat] > 0 ? [{ ...confirmed(scene, 'restart'), icon: 'again' }] : [];
  if (seating !== 'one-screen') return [];
  const restart = { label: t('control.restart-round'), icon: 'again', run: () => scene.send('restart') };
  const reset = confirmed(scene, 'reset-score');
  return status === 'over' ? [reset] : [restart, reset];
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
  const resign = { ...confirmed(scene, 'resign'), icon: 'flag' };
  if (state.moves.includes(0)) return state.mode === 'party' ? [resign] : beforeBothHaveMoved(scene, seat);
  const claim = claimAgainst(state, 1 - seat, turn);
  const mayClaim = claim !== null && claim.at <= now;
  /** @type {Action[]} */
  const actions = mayClaim ? [{ label: t('control.claim'), look: 'primary', run: () => send('claim') }] : [];
  if (state.takeBackRequest === 1 - seat)
    return [
      ...actions,
      {
        label: t('control.take-back.accept'),
        look: mayClaim ? undefined : 'primary',
        run: () => send('accept-take-back'),
      },
      { label: t('control.take-back.decline'), run: () => send('decline-take-back') },
    ];
  if (state.drawOffer === 1 - seat)
    return [
      ...actions,
      { label: t('control.draw.accept'), look: mayClaim ? undefined : 'primary', run: () => send('draw') },
      { label: t('control.draw.decline'), run: () => send('decline-draw') },
    ];
  if (state.options.rated === false && state.takeBackRequest === undefined && scene.game.hasMoved?.(seat))
    actions.push({ label: t('control.take-back'), run: () => send('take-back') });
  if (turn !== null && state.drawOffer === undefined)
    actions.push({ label: t('control.draw'), run: () => offerDraw(scene) });
  return [...actions, resign];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Action[]}
 */
function beforeBothHaveMoved(scene, seat) {
  const { series, seating, moves, options } = scene.state;
  const isFirstGame = series && series.wins[0] + series.wins[1] + series.draws === 0;
  const mayFreeSeat =
    seating === 'invitation' &&
    !options.opponent &&
    isFirstGame &&
    seat === series.creatorSeat &&
    moves[1 - seat] === 0;
  const callOff = { label: t('control.abort'), run: () => scene.send('abort') };
  return mayFreeSeat ? [callOff, confirmed(scene, 'free-seat')] : [callOff];
}
