import { make } from '../../../core/ui/dom.js';
import { reportRefusal } from '../../../core/ui/refusals.js';
import { t } from '../../../core/ui/texts.js';
import { ICONS, painted } from '../art/icons.js';
import { goalList } from './goal-list.js';
import { openSheet } from './sheet.js';

/** @import { Room } from '../../../core/net/room.js' */
/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Run } from '../types.js' */

/**
 * @param {Room} room
 * @param {Run} run
 */
export function offerMoves(room, { goals, done, boosters, boss }) {
  const owned = boosters.find(({ booster }) => booster === 'extra-moves')?.left ?? 0;
  /** @type {Action} */
  const take = {
    label: t('match3.offer.take'),
    look: 'primary',
    run: () => reportRefusal(room.play({ type: 'take-moves' })),
  };
  openSheet({
    title: t('match3.offer'),
    className: 'm3-offer',
    content: [
      painted(ICONS['extra-moves']),
      make('p', {}, t('match3.still-to-do')),
      goalList(goals, done),
      make('p', { className: 'm3-small' }, t('match3.offer.owned', owned), ' ', boss ? '' : t('match3.offer.unranked')),
    ],
    actions: [
      // The last may have been spent in another run since the offer was made.
      ...(owned > 0 ? [take] : []),
      { label: t('match3.offer.decline'), run: () => reportRefusal(room.play({ type: 'decline-moves' })) },
    ],
  });
}
