import { boot } from '../../../core/boot.js';
import { reportRefusal } from '../../../core/ui/refusals.js';
import { t } from '../../../core/ui/texts.js';
import { CAMPAIGN_LEVELS } from '../level.js';
import { titleOf, wayBack } from '../play/hud.js';

/** @import { Room } from '../../../core/net/room.js' */
/** @import { Result } from '../../../core/net/wire.js' */
/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Ending, Host } from '../../../core/contract.js' */
/** @import { World } from '../play/world.js' */

/**
 * @param {Host} host
 * @param {World} world
 * @param {Result} result
 * @param {() => void} retry
 * @returns {Ending}
 */
export function endingOf(host, world, { won, score = 0, reason }, retry) {
  const { room } = host;
  const { level, number, stars = 0 } = world;
  const back = wayBack(world, host);
  /** @type {Action} */
  const again = { label: t('slingshot.retry'), icon: 'again', run: retry };
  /** @type {Ending} */
  const shared = {
    score: { value: score },
    celebrate: async (show) => (await import('./celebration.js')).celebrate(show, world),
  };
  if (!won) {
    const why =
      world.pigs.length > 0 ? t('slingshot.end.pigs', world.pigs.length) : t('slingshot.end.short', level.score_target);
    return {
      ...shared,
      title: t(reason === 'out-of-moves' ? 'slingshot.end.lost' : 'end.aborted'),
      detail: why,
      actions: [{ ...again, look: 'primary' }, back],
    };
  }

  const nextStar = level.stars[stars - 1];
  const [first, ...others] = [...onward(room, world), again, back];
  return {
    ...shared,
    title: t(number === CAMPAIGN_LEVELS ? 'slingshot.end.campaign' : 'slingshot.end.won'),
    detail: nextStar ? t('slingshot.end.next-star', nextStar) : titleOf(world, host),
    stars: { earned: stars, of: 1 + level.stars.length },
    actions: [{ ...first, look: 'primary' }, ...others],
  };
}

/**
 * @param {Room} room
 * @param {World} world
 * @returns {Action[]} one or none
 */
function onward(room, { level, number, published }) {
  if (number && number < CAMPAIGN_LEVELS) {
    const run = () => reportRefusal(room.open('slingshot', 'campaign', { level: number + 1 }));
    return [{ label: t('slingshot.end.next'), icon: 'next', run }];
  }
  if (number || published) return [{ label: t('slingshot.mode.community'), href: '/play/slingshot/levels' }];
  if (!boot.publishing) return [];
  const proof = room.id ?? '';
  const run = async () => (await import('../../../features/slingshotworkshop/publish.js')).offerToPublish(proof, level);
  return [{ label: t('slingshot.publish'), icon: 'share', run }];
}
