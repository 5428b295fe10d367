// A party's rounds and results, put into words.

import { formatScore } from '../daily/results.js';
import { formatCountdown, formatNumber, t } from '../ui/texts.js';
import { msUntil } from './state.js';

/** @import { Line, OwnView, Plan, Round, Summary } from './state.js' */

/** @param {Summary} party whose name goes with a host who deletes themselves */
export const partyName = ({ name }) => name || t('party.default-name');

/** @param {Plan} plan */
export const planTitle = ({ game, format }) => `${t(`${game}.name`)} · ${t(`party.format.${format}`)}`;

/** @param {Plan} plan */
export const ruleOf = ({ format }) => t(`party.rule.${format}`);

/** @param {{ game: string }} plan */
export const artOf = ({ game }) => new URL(`../../games/${game}/card.svg`, import.meta.url).href;

/** @param {Round} round whose phase may have no end */
export const timeLeft = ({ until }) => (until === undefined ? '' : formatCountdown(msUntil(until)));

/** @param {Round} round in its countdown */
export const secondsToStart = ({ until = 0 }) => Math.max(1, Math.ceil(msUntil(until) / 1000));

/**
 * What a line of a round's table ranks by.
 * @param {Line} line
 */
export function resultOf({ value, run, out }) {
  if (out !== undefined) return t(out ? 'party.out' : 'party.still-in');
  if (run && !run.unit) return '–';
  return run?.outOf
    ? `${value}/${run.outOf}`
    : run?.unit === 'ms'
      ? formatScore({ timed: true }, value)
      : formatNumber(value);
}

/**
 * What a member with no game is waiting for in a live round.
 * @param {OwnView} party
 * @param {Round} round
 */
export function waitingText({ own }, { format, phase }) {
  if (own?.member.paused && format !== 'knockout') return t('party.wait.paused');
  if (own?.status === 'sitting-out') return t('party.wait.sitting-out');
  if (format === 'knockout' && (own?.inRound?.out ?? true))
    return t(own?.inRound ? 'party.wait.out' : 'party.wait.late');
  return t(phase === 'grace' ? 'party.wait.grace' : `party.wait.${format}`);
}

/**
 * The member's place in the latest round; empty if they have none.
 * @param {OwnView} party
 */
export function placeText({ own, entrants, round }) {
  const line = own?.inRound;
  if (!line) return '';
  const place = t('end.rank.place', line.rank, entrants);
  return round?.format === 'arena' ? `${place} · ${t('party.points', line.value)}` : place;
}
