import { api, codeOf, HttpProblem } from '../../core/net/http.js';
import { refusalText } from '../../core/ui/texts.js';

/** @import { Position } from '../../games/sliding/position.js' */

/** @typedef {Position & { length: number, optimal: boolean, cells: number[] }} Solution */

/**
 * @param {(Position & { known?: number[] }) | { board: string }} body
 * @returns {Promise<Solution>}
 */
export const askSolver = (body) => api('/api/sliding/solve', { method: 'POST', body });

/** @param {unknown} error from `askSolver` */
export function solverErrorText(error) {
  const code = codeOf(error);
  const values = (error instanceof HttpProblem && error.problem.arguments) || [];
  // An unsolvable position's argument, if it has one, is the closer cause.
  return refusalText({ code, arguments: code === 'unsolvable' ? [...values, code] : [code, ...values] });
}
