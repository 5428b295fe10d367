import { boot } from '../boot.js';
import { make } from '../ui/dom.js';
import { formatNumber, t } from '../ui/texts.js';
import { ghostAddress } from './sequels.js';

/** @import { Ending } from '../contract.js' */
/** @import { Results, Snapshot } from '../net/wire.js' */

/**
 * @param {string} label
 * @param {...(Node | string)} value
 */
const parts = (label, ...value) => [make('span', {}, label), make('strong', {}, ...value)];

/**
 * What the game did for the player: their rating or personal best and their place, or why it did not count.
 * A best that the card shows as its score already is no figure, and `isRecord` says whether this game set it.
 * @param {Results} results
 * @param {Snapshot} state
 * @param {Ending} ending
 */
export function figuresOf({ unranked, board, total, seats }, state, { formatValue = formatNumber, valueLabel, score }) {
  let isRecord = false;
  /** @type {HTMLElement[]} */
  const figures = [];
  const { ratingBefore, ratingAfter, standing } = (state.seat === null ? undefined : seats[state.seat]) ?? {};
  if (ratingBefore !== undefined && ratingAfter !== undefined) {
    const change = ratingAfter - ratingBefore;
    const sign = change > 0 ? '+' : change < 0 ? '−' : '±';
    const className = `change ${change > 0 ? 'gain' : change < 0 ? 'loss' : ''}`;
    const label = t(standing?.provisional ? 'end.rating.provisional' : 'end.rating');
    const value = [`${ratingAfter} `, make('span', { className }, `${sign}${Math.abs(change)}`)];
    figures.push(make('div', { className: 'figure' }, ...parts(label, ...value)));
  } else if (standing && state.mode !== 'daily' && valueLabel) {
    figures.push(make('div', { className: 'figure' }, ...parts(valueLabel, formatValue(standing.value))));
  } else if (standing && state.mode !== 'daily' && standing.value === score?.value) {
    isRecord = standing.room === state.room;
  } else if (standing && state.mode !== 'daily') {
    const isNew = standing.room === state.room;
    const best = parts(t(isNew ? 'end.best.new' : 'end.best'), formatValue(standing.value));
    if (isNew || !standing.room || !boot.hasGhosts)
      figures.push(make('div', { className: isNew ? 'figure record' : 'figure' }, ...best));
    else
      figures.push(
        make(
          'a',
          { className: 'figure', href: ghostAddress(standing.room) },
          ...parts(t('ghost.race.best'), formatValue(standing.value)),
        ),
      );
  }
  if (standing && total) {
    const place = parts(t('end.rank'), t('end.rank.place', standing.rank, total));
    figures.push(make('a', { className: 'figure', href: `/leaderboards/${board}` }, ...place));
  }
  if (unranked) figures.push(make('p', { className: 'unranked' }, t(`unranked.${unranked}`)));
  return { figures, isRecord };
}
