import { api } from '../net/http.js';

const RETRY_MS = 10_000;

/**
 * Shows a route's answer now, and again whenever the page is looked at anew. A failure leaves what is shown, and an answer that
 * a later one has overtaken is dropped.
 * @template Answer
 * @param {string} path
 * @param {(answer: Answer) => number | undefined} show returns in how many milliseconds to ask again, if at all
 * @returns {() => Promise<void>} asks again at once
 */
export function keepFresh(path, show) {
  let asked = 0;
  let timer = 0;

  async function load() {
    const own = ++asked;
    clearTimeout(timer);
    /** @type {Answer | null} */
    const answer = await api(path).catch(() => null);
    if (own !== asked) return;
    const againMs = answer ? show(answer) : RETRY_MS;
    if (againMs) timer = setTimeout(() => document.hidden || load(), againMs);
  }

  document.addEventListener('visibilitychange', () => document.hidden || load());
  load();
  return load;
}
