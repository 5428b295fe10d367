// What the wall says in each part of a party.

import { partyName, planTitle, resultOf, ruleOf } from '../../../core/party/words.js';
import { formatNumber, t } from '../../../core/ui/texts.js';

/** @import { Line, Party, Round } from '../../../core/party/state.js' */
/** @import { Row } from './names.js' */

/** @typedef {'lobby' | 'countdown' | 'play' | 'break' | 'podium'} Scene */

/**
 * @param {Party} party
 * @returns {Scene}
 */
export function sceneOf({ rounds: [round], closed }) {
  if (!round) return 'lobby';
  if (round.phase === 'over') return closed ? 'podium' : 'break';
  return round.phase === 'countdown' ? 'countdown' : 'play';
}

/**
 * The clock's label is empty where there is no clock.
 * @param {Party} party
 * @returns {{ kicker: string, title: string, clock: string, rule: string }}
 */
export function captionsOf(party) {
  const scene = sceneOf(party);
  const [round] = party.rounds;
  const name = partyName(party);
  if (scene === 'lobby')
    return {
      kicker: t('party.here', party.memberCount),
      title: name,
      clock: '',
      rule: t('party.programme.about'),
    };
  if (scene === 'podium') return { kicker: t('party.wall.final'), title: name, clock: '', rule: t('party.rule.table') };
  if (scene === 'break') {
    const next = party.programme?.[0];
    const clock = next ? t('party.wall.next', planTitle(next)) : party.programme ? t('party.wall.podium') : '';
    return { kicker: name, title: t('party.wall.after', round.number), clock, rule: t('party.rule.table') };
  }
  const hasClock = scene === 'play' && round.until !== undefined;
  return {
    kicker: `${name} · ${t('party.round', round.number)}`,
    title: planTitle(round),
    clock: hasClock ? t(round.phase === 'grace' ? 'party.wall.grace' : 'party.wall.left') : '',
    rule: scene === 'play' ? ruleOf(round) : '',
  };
}

/**
 * @param {Party} party
 * @returns {Row[]}
 */
export function rowsOf(party) {
  const { members, standings } = party;
  const [round] = party.rounds;
  const scene = sceneOf(party);
  const byId = new Map(members.map((member) => [member.id, member]));
  /** @param {Line} line */
  const basics = ({ player, rank }) => ({ player, rank, team: byId.get(player.id)?.team });
  if (scene === 'lobby') return members.map((player) => ({ player, team: player.team }));
  if (scene === 'play') {
    const best = Math.max(1, ...round.standings.map(({ value }) => value));
    return round.standings.map((line) => {
      const member = byId.get(line.player.id);
      const isIdle = line.out ?? (!member || Boolean(member.sitsOut || member.paused));
      return { ...basics(line), figure: resultOf(line), badge: badgeOf(line), share: shareOf(line, best), isIdle };
    });
  }
  const gains = new Map(scene === 'break' ? round.standings.map(({ player, points }) => [player.id, points]) : []);
  return standings.map((line) => {
    const gain = gains.get(line.player.id);
    const share = line.value / Math.max(1, standings[0].value);
    return { ...basics(line), figure: formatNumber(line.value), badge: gain ? `+${gain}` : '', share };
  });
}

/** @param {Party} party In letters: a deal's times and scores are the longest figures. */
export function rowWidthOf(party) {
  const scene = sceneOf(party);
  return scene === 'lobby' ? 10 : scene === 'play' && party.rounds[0].format === 'deal' ? 18 : 14;
}

/** @param {Line} line */
const badgeOf = ({ run, tally }) => (run?.done && run.unit ? '✓' : tally?.doubled ? '×2' : '');

/**
 * How much of its row's bar a line fills.
 * @param {Line} line
 * @param {number} best
 */
function shareOf({ run, value }, best) {
  if (run?.unit === 'ms') return 1;
  return value / (run?.outOf ?? best);
}

/** @param {Round} round The line of a finished deal's winner, if anybody played. */
export const winningRun = ({ standings: [first] }) => (first?.run?.unit ? first : undefined);
