import { make } from '../../../core/ui/dom.js';
import { reportRefusal } from '../../../core/ui/refusals.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { adventureOptions, LAST_LEVEL, loadOverview, MAP_ADDRESS } from '../adventure/progress.js';
import { character } from '../art/cast.js';
import { ICONS, painted, threeStars } from '../art/icons.js';
import { goalList } from './goal-list.js';

/** @import { Room } from '../../../core/net/room.js' */
/** @import { Result } from '../../../core/net/wire.js' */
/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Ending } from '../../../core/contract.js' */
/** @import { Run } from '../types.js' */

/**
 * @param {Room} room
 * @param {Run} run
 * @param {Result} result
 * @param {boolean} hasJustEnded on this page, and not before it was opened
 * @returns {Ending}
 */
export function endingOf(room, run, { won = false, reason }, hasJustEnded) {
  const { level, score, starScores, stars } = run;
  const mode = room.state?.mode;
  const isEndless = run.movesLeft === null && !run.endsAt;
  const hero = make(
    'div',
    { className: `m3-hero ${won || isEndless ? 'cheering' : 'worried'}` },
    character('explorer'),
  );
  const total = make('div', {}, make('strong', { className: 'm3-total' }, formatNumber(score)));
  if (!isEndless) total.prepend(threeStars(stars), make('span', { className: 'unseen' }, t('match3.stars', stars)));
  hero.append(total);
  const extra = make('div', { className: 'm3-result' }, hero);
  if (level && !won) extra.append(goalList(run.goals, run.done));
  if (room.state?.seat === 0 && (mode === 'endless' || (mode === 'adventure' && won)))
    showGains(extra, run, hasJustEnded);
  const next = starScores[stars];
  const wasLeft = reason === 'resigned' || reason === 'aborted';
  const outcome =
    level && won ? 'level' : wasLeft ? 'left' : reason === 'timeout' ? 'timeout' : won ? 'passed' : 'out-of-moves';
  return {
    title: t(`match3.end.${outcome}`, level?.number ?? 0),
    detail: next > score && !wasLeft && (won || !level) ? t('match3.end.next-star', next - score) : '',
    extra,
    actions: actionsOf(room, run, won),
    formatValue: level ? (value) => t('match3.end.stars-in-all', value) : undefined,
  };
}

/**
 * @param {Room} room
 * @param {Run} run
 * @param {boolean} won
 * @returns {Action[]}
 */
function actionsOf(room, { level }, won) {
  /** @type {(key: string, look?: 'primary') => Action} */
  const again = (key, look) => ({
    label: t(key),
    look,
    icon: 'again',
    run: () => reportRefusal(room.play({ type: 'restart' })),
  });
  if (!level) {
    const isPractice = room.state?.mode === 'practice';
    return [
      again('end.again', 'primary'),
      isPractice
        ? { label: t('match3.practice.another'), href: '/play/match3/practice' }
        : { label: t('match3.tool.modes'), href: '/play/match3' },
    ];
  }
  const map = { label: t('match3.tool.map'), href: MAP_ADDRESS };
  if (!won) return [again('match3.end.retry', 'primary'), map];
  /** @type {Action} */
  const onward =
    level.number === LAST_LEVEL
      ? {
          label: t('match3.end.epilogue'),
          look: 'primary',
          run: async () => {
            await (await import('../adventure/story.js')).tell('epilogue');
            location.assign(MAP_ADDRESS);
          },
        }
      : {
          label: t('match3.end.next'),
          look: 'primary',
          icon: 'next',
          run: () => reportRefusal(openLevel(room, level.number + 1)),
        };
  return [onward, again('end.again'), map];
}

/**
 * @param {Room} room
 * @param {number} number
 */
async function openLevel(room, number) {
  return room.open('match3', 'adventure', await adventureOptions(number).catch(() => ({ level: number })));
}

/**
 * Adds what only the player's progress can tell: the best score, and boosters that this run earned.
 * @param {HTMLElement} extra
 * @param {Run} run
 * @param {boolean} hasJustEnded later, the progress holds what other runs have earned
 */
async function showGains(extra, { level, boosters }, hasJustEnded) {
  const list = extra.appendChild(make('ul', { className: 'm3-chips m3-gains' }));
  const overview = await loadOverview().catch(() => null);
  if (!overview) return;
  const best = level ? overview.levels[level.number - 1].bestScore : overview.bests.endless;
  list.append(make('li', {}, painted(ICONS.cup), t('match3.best', best)));
  for (const [index, { booster, earned }] of boosters.entries()) {
    if (hasJustEnded && overview.boosters[index].earned > earned)
      list.append(
        make(
          'li',
          { className: 'new' },
          painted(ICONS[booster]),
          t('match3.end.earned', t(`match3.booster.${booster}`)),
        ),
      );
  }
}
