import { boot } from '../../boot.js';
import { api, codeOf, HttpProblem } from '../../net/http.js';
import { errorText, t } from '../../ui/texts.js';

/** @import { Position } from './position.js' */

/** @typedef {Position & { length: number, optimal: boolean, cells: number[] }} Solution */

/**
 * @param {(Position & { known?: number[] }) | { board: string }} body
 * @returns {Promise<Solution>}
 */
export const askSolver = (body) => api('/api/sliding/solve', { method: 'POST', body });

/** @param {unknown} error from `askSolver` */
export function solverErrorText(error) {
  const key = `sliding.solver.error.${codeOf(error)}`;
  if (!(error instanceof HttpProblem && key in boot.texts)) return errorText(codeOf(error));
  return t(key, ...(error.problem.arguments ?? []));
}
