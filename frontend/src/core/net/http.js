import { boot } from '../boot.js';
import { forget, recall, remember } from '../store.js';

/** @import { Player } from './wire.js' */

/** @type {(Player & { token: string }) | null} a guest of this tab alone, who stands in for the cookie's */
let tabGuest = recall('guest', null, 'sessionStorage');

/** A problem document from the server, or `unavailable` when there was no answer. */
export class HttpProblem extends Error {
  /** @param {{ code: string, detail?: string, arguments?: (string | number)[] }} problem */
  constructor(problem) {
    super(problem.detail ?? problem.code);
    this.code = problem.code;
    this.problem = problem;
  }
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof HttpProblem ? error.code : 'unavailable');

/** @returns {Player} */
export const me = () => tabGuest ?? boot.me;

export const tabToken = () => tabGuest?.token ?? null;

/**
 * Calls the API as this tab's player.
 * @template T
 * @param {string} path
 * @param {{ method?: string, body?: object }} [request]
 * @returns {Promise<T>}
 */
export async function api(path, { method = 'GET', body } = {}) {
  /** @type {Record<string, string>} */
  const headers = tabGuest ? { authorization: `Bearer ${tabGuest.token}` } : { 'x-csrf-token': boot.csrf };
  headers['accept-language'] = document.documentElement.lang;
  if (body) headers['content-type'] = 'application/json';
  const unavailable = () => Promise.reject(new HttpProblem({ code: 'unavailable' }));
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) }).catch(unavailable);
  const answer = response.status === 204 ? null : await response.json().catch(unavailable);
  if (!response.ok) throw new HttpProblem(answer);
  return answer;
}

export async function becomeTabGuest() {
  tabGuest = await api('/api/players', { method: 'POST', body: {} });
  remember('guest', tabGuest, 'sessionStorage');
}

/** From the next page on, the tab plays as the cookie's player. */
export const forgetTabGuest = () => forget('guest', 'sessionStorage');

/** @param {Player} changed as the server has answered */
export function updateMe(changed) {
  Object.assign(me(), { avatar: undefined }, changed);
  if (tabGuest) remember('guest', tabGuest, 'sessionStorage');
}

/** @param {string} name */
export const rename = async (name) => updateMe(await api('/api/me', { method: 'PATCH', body: { name } }));

/**
 * A room's options as the query of the address that starts such a room. Empty ones and nested ones are left out.
 * @param {Record<string, unknown>} options
 */
export function queryOf(options) {
  const plain = Object.entries(options).filter(([, value]) => value !== '' && typeof value !== 'object');
  return plain.length === 0 ? '' : `?${new URLSearchParams(plain.map(([name, value]) => [name, String(value)]))}`;
}
