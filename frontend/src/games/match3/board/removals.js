// Clips that take pieces off the board.

import { easeIn } from '../../../core/stage/easing.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { CELL } from '../art/paths.js';
import { BLASTS, showBlast } from './blasts.js';
import { banner, floatPoints, pop, shards } from './effects.js';

/** @import { Clip } from '../../../core/stage/timeline.js' */
/** @import { AnyEvent, EventOf } from '../types.js' */
/** @import { Choreography } from './choreography.js' */

const FIRST_PRAISED_CASCADE = 3;

/**
 * Blasts of one wave go off together, and each bursts what it reaches.
 * @param {Choreography} show
 * @param {EventOf<'fired'>} event
 * @param {AnyEvent[]} later
 * @param {AnyEvent} [before]
 * @returns {Clip}
 */
export function firing(show, event, later, before) {
  const { picture } = show;
  const { ms, covers, sound: noise } = BLASTS[event.blast];
  const end = later.findIndex(({ type }) => type === 'cleared');
  const { cells: doomed } = /** @type {EventOf<'cleared'>} */ (later[end]);
  const toCome = later.slice(0, end).flatMap((next) => (next.type === 'fired' ? [next] : []));
  const start = () => {
    const { cols } = picture.run;
    if (before?.type !== 'fired' || before.wave !== event.wave) show.sound(noise);
    showBlast(picture, event);
    for (const cell of doomed) {
      const down = Math.abs(Math.floor(cell / cols) - Math.floor(event.cell / cols));
      const across = Math.abs((cell % cols) - (event.cell % cols));
      if (toCome.some((next) => next.cell === cell) || !(covers(down, across) || event.targets?.includes(cell)))
        continue;
      burst(show, cell, {
        delayMs: event.targets ? 330 : Math.hypot(down, across) * (event.blast === 'board' ? 65 : 26),
      });
    }
  };
  return { ms: toCome[0]?.wave === event.wave ? 25 : ms, start };
}

/**
 * @param {Choreography} show
 * @param {number} cell
 * @param {{ delayMs?: number, into?: number }} how
 */
function burst(show, cell, how) {
  const { piece } = show.picture.run.cells[cell];
  const pose = show.picture.poseAt(cell);
  if (piece && pose.alpha > 0) pop(show.picture, cell, piece, how);
  pose.alpha = 0;
}

/**
 * @param {Choreography} show
 * @param {EventOf<'cleared'>} event
 * @param {AnyEvent[]} later
 * @param {boolean} blasted
 * @returns {Clip[]}
 */
export function clearing(show, event, later, blasted) {
  const { picture } = show;
  const { cells, cascade, points } = event;
  const next = later.findIndex(({ type }) => type === 'cleared');
  const made = later
    .slice(0, next < 0 ? undefined : next)
    .flatMap((other) => (other.type === 'special-made' ? [other] : []));
  const highlight = {
    ms: blasted ? 40 : 120,
    update(/** @type {number} */ share) {
      for (const cell of cells) Object.assign(picture.poseAt(cell), { scale: 1 + 0.14 * share, glow: 0.7 * share });
    },
    end: () => {
      if (!show.skipping) show.audience.cleared(cells);
      for (const cell of cells) burst(show, cell, { into: made.find(({ from }) => from.includes(cell))?.cell });
    },
  };
  const scoring = show.taking(event, 100, () => {
    show.sound('pop', cascade - 1);
    if (points) floatPoints(picture, cells, `+${formatNumber(points)}`, cascade);
    if (next >= 0 || cascade < FIRST_PRAISED_CASCADE || show.inFinale) return;
    const words = t('match3.praise').split('|');
    banner(picture, words[Math.min(cascade - FIRST_PRAISED_CASCADE, words.length - 1)]);
    show.audience.moved('cheering');
  });
  return [highlight, scoring];
}

/**
 * @param {Choreography} show
 * @param {EventOf<'delivered'>} event
 * @returns {Clip[]}
 */
export function delivering(show, event) {
  const { picture } = show;
  const leaving = {
    ms: 380,
    start: () => {
      show.sound('delivered');
      floatPoints(picture, event.cells, `+${formatNumber(event.points)}`, 2);
      for (const cell of event.cells) shards(picture, picture.centreOf(cell), ['#fff3a0', '#ffd23f'], 20, 90);
    },
    update(/** @type {number} */ share) {
      for (const cell of event.cells)
        Object.assign(picture.poseAt(cell), { dy: CELL * easeIn(share), alpha: 1 - easeIn(share) });
    },
  };
  return [leaving, show.taking(event, 0, () => show.fight?.hurl(event.cells))];
}
