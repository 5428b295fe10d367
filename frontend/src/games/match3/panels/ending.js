import { make } from '../../../core/ui/dom.js';
import { reportRefusal } from '../../../core/ui/refusals.js';
import { t } from '../../../core/ui/texts.js';
import { loadOverview, MAP_ADDRESS, mapAddressAfter } from '../adventure/progress.js';
import { ICONS, painted } from '../art/icons.js';
import { isTrial } from '../run.js';
import { goalList } from './goal-list.js';

/** @import { Ending, Host } from '../../../core/contract.js' */
/** @import { Room } from '../../../core/net/room.js' */
/** @import { Result } from '../../../core/net/wire.js' */
/** @import { Action } from '../../../core/ui/actions.js' */
/** @import { Run } from '../types.js' */

export const loadCelebration = () => import('../ending/celebration.js');

/**
 * @param {Host} host
 * @param {Run} run
 * @param {Result} result
 * @param {boolean} hasJustEnded on this page, and not before it was opened
 * @returns {Ending}
 */
export function endingOf({ room, setDeal, isContest }, run, { won = false, reason }, hasJustEnded) {
  const { level, boss, riddle, goals, score, starScores, stars } = run;
  const isEndless = run.movesLeft === null && !run.endsAt;
  const wasLeft = reason === 'resigned' || reason === 'aborted';
  const isOwn = room.state?.seat === 0 && !setDeal;
  const isInStory = Boolean(boss || (level && !isTrial(level)));
  const extra = make('div', { className: 'm3-result' });
  if (goals.length && !won) extra.append(goalList(goals, run.done));
  if (isOwn && (isEndless || (isInStory && won))) showGains(extra, run, hasJustEnded);
  if (isOwn && isInStory && !won) showDailyTip(extra);
  const next = starScores[stars];
  const wasNear = next > score && !wasLeft && (won || !goals.length);
  return {
    title: wasLeft ? t('match3.end.left') : titleOf(run, won, reason),
    detail:
      boss && !wasLeft
        ? t(won ? `match3.boss.${boss.id}.beaten` : 'match3.boss.gloats')
        : wasNear
          ? t('match3.end.next-star', next - score)
          : '',
    // An endless run has no end but leaving it.
    mood: isEndless && score > 0 ? 'won' : undefined,
    celebrate: async (show) => (await loadCelebration()).play(show, run, { isOwn, isContest }),
    stars: starScores.length && (won || !goals.length) ? { earned: stars, of: starScores.length } : undefined,
    score: riddle ? undefined : { value: score },
    extra: extra.hasChildNodes() ? extra : undefined,
    actions: actionsOf(room, run, won),
    valueLabel: level ? t('match3.end.stars-in-all') : undefined,
  };
}

/**
 * @param {Run} run
 * @param {boolean} won
 * @param {string} reason
 */
function titleOf({ level, boss, riddle, movesLeft }, won, reason) {
  if (reason === 'timeout') return t('match3.end.timeout');
  if (!won) return t(movesLeft ? 'match3.end.stuck' : 'match3.end.out-of-moves');
  if (boss) return t(boss.id === 'storm' ? 'match3.end.storm' : 'match3.end.boss');
  if (riddle) return t('match3.end.riddle');
  return level ? t(isTrial(level) ? 'match3.end.trial' : 'match3.end.level', level.number) : t('match3.end.passed');
}

/**
 * @param {Room} room
 * @param {Run} run
 * @param {boolean} won
 * @returns {Action[]}
 */
function actionsOf(room, run, won) {
  /** @type {(key: string, look?: 'primary') => Action} */
  const again = (key, look) => ({
    label: t(key),
    look,
    icon: 'again',
    run: () => reportRefusal(room.play({ type: 'restart' })),
  });
  /** @type {Action} */
  const map = { label: t('match3.tool.map'), icon: 'map', href: MAP_ADDRESS };
  if (room.state?.mode === 'practice')
    return [again('end.again', 'primary'), { label: t('match3.practice.another'), href: '/play/match3/practice' }];
  if (!run.goals.length) return [again('end.again', 'primary'), map];
  if (!won) return [again('match3.end.retry', 'primary'), map];
  const href = mapAddressAfter(run);
  const seeEpilogue = async () => {
    await (await import('../adventure/story.js')).tell('epilogue');
    location.assign(href);
  };
  return [
    run.boss?.id === 'storm'
      ? { label: t('match3.end.epilogue'), look: 'primary', run: seeEpilogue }
      : { label: t('match3.continue'), look: 'primary', icon: 'next', href },
    again('end.again'),
  ];
}

/**
 * Adds what only the player's progress can tell: a better score than this one, and boosters that this run earned.
 * @param {HTMLElement} extra
 * @param {Run} run
 * @param {boolean} hasJustEnded later, the progress holds what other runs have earned
 */
async function showGains(extra, { level, boss, boosters, score }, hasJustEnded) {
  const list = extra.appendChild(make('ul', { className: 'm3-chips m3-gains' }));
  const overview = await loadOverview().catch(() => null);
  if (!overview) return;
  const stop = boss ? overview.bosses[boss.island - 1] : level && overview.levels[level.number - 1];
  const best = stop?.bestScore ?? overview.bests.endless;
  list.append(make('li', {}, painted(ICONS.cup), best > score ? t('match3.best', best) : t('match3.end.best-yet')));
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

/** @param {HTMLElement} extra */
async function showDailyTip(extra) {
  const place = extra.appendChild(make('div', { className: 'm3-gains' }));
  const tips = await import('../map/daily-tip.js').catch(() => null);
  if (tips) place.append(await tips.dailyTip());
}
