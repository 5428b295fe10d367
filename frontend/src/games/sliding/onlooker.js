import { Troupe } from '../../core/cast/troupe.js';
import { toymaker } from './cast.js';

/** @import { Position } from './position.js' */

/** @param {Position} position */
function rowsDone({ tiles, cols }) {
  const firstWrong = tiles.findIndex((tile, cell) => tile !== cell + 1);
  return Math.floor((firstWrong + Number(firstWrong === tiles.length - 1)) / cols);
}

/**
 * The toymaker watches from the bench, and hops for each row that is finished. Returns what shows him a position.
 * @param {HTMLElement} apron
 */
export function startOnlooker(apron) {
  const troupe = new Troupe(apron, [toymaker]);
  let before = Number.POSITIVE_INFINITY;
  /** @param {Position & { moves: number }} position */
  return (position) => {
    const done = rowsDone(position);
    const hasGained = done > before && position.moves > 0;
    before = done;
    if (hasGained) troupe.hop(0);
    troupe.wear([hasGained ? 'happy' : position.moves > 0 ? 'keen' : 'calm']);
  };
}
