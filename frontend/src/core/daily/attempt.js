import { make } from '../ui/dom.js';
import { t } from '../ui/texts.js';

/** @import { Room } from '../net/room.js' */

/** @param {Room} room Whether it holds the player's one attempt of the day that counts, unfinished. */
export const isAtStake = ({ state }) =>
  state?.mode === 'daily' && !state.options.practice && state.status === 'playing' && state.seat !== null;

/**
 * Does it at once, unless it would cost the player the attempt that counts. Then it asks first.
 * @param {Room} room
 * @param {() => unknown} action
 */
export async function askIfAtStake(room, action) {
  if (!isAtStake(room)) return void action();
  const stay = make('button', { className: 'button primary', type: 'button' }, t('daily.stake.keep'));
  const go = make('button', { className: 'button', type: 'button' }, t('daily.stake.give-up'));
  const close = await (await import('./dialog.js')).openDialog(
    t('daily.stake.title'),
    make('p', {}, t('daily.stake.about')),
    make('div', { className: 'buttons' }, stay, go),
  );
  stay.onclick = close;
  go.onclick = () => {
    close();
    action();
  };
  stay.focus();
}
