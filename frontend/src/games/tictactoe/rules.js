import { gapsOf, marksAfter } from '../marks/threes.js';

/**
 * The cells where the side to move wins, and those where the other side would.
 * @param {number[]} moves
 * @returns {Map<number, 'win' | 'block'>}
 */
export function adviceAfter(moves) {
  const cells = marksAfter(moves, 9);
  const turn = moves.length % 2;
  /** @type {(seat: number, advice: 'win' | 'block') => [number, 'win' | 'block'][]} */
  const lastGaps = (seat, advice) =>
    gapsOf(cells, seat)
      .filter((gaps) => gaps.length === 1)
      .map(([cell]) => [cell, advice]);
  // After the ninth mark the other side has no move left to fear.
  return new Map([...(moves.length < 8 ? lastGaps(1 - turn, 'block') : []), ...lastGaps(turn, 'win')]);
}

/**
 * Whether no line is open with enough turns left to fill it.
 * @param {number[]} moves
 */
export function isDeadlocked(moves) {
  const cells = marksAfter(moves, 9);
  const turnsLeft = [5 - Math.ceil(moves.length / 2), 4 - Math.floor(moves.length / 2)];
  return turnsLeft.every((turns, seat) => gapsOf(cells, seat).every((gaps) => gaps.length > turns));
}
