import { queryOf } from '../net/http.js';

/** @import { Snapshot } from '../net/wire.js' */
/** @typedef {{ seat: number, cell: number, verdict: 'good' | 'mistake' | 'losing', best: number, lead: number, notation: string, bestNotation: string }} Move */

/**
 * The loser's last losing move, which nothing undid. Failing that, the last flaw of theirs or of the viewer's, or else the last move.
 * @param {Move[]} moves
 * @param {Pick<Snapshot, 'result' | 'seat'>} state
 */
export function turningPoint(moves, { result, seat }) {
  const winner = result?.winner ?? null;
  const learner = winner === null ? seat : 1 - winner;
  const verdicts = moves.map((move) => (learner === null || move.seat === learner ? move.verdict : 'good'));
  return (
    [verdicts.lastIndexOf('losing'), verdicts.lastIndexOf('mistake')].find((index) => index >= 0) ?? moves.length - 1
  );
}

/**
 * A game against the computer in which this move is the player's to make again.
 * @param {Move[]} moves
 * @param {number} index
 * @param {Pick<Snapshot, 'game' | 'options'>} state
 */
export function retryAddress(moves, index, { game, options }) {
  const before = moves
    .slice(0, index)
    .map(({ cell }) => cell)
    .join();
  const level = options.level === 'expert' ? 'expert' : 'hard';
  return `/play/${game}/computer${queryOf({ level, seat: index % 2, rules: options.rules ?? '', moves: before })}`;
}
