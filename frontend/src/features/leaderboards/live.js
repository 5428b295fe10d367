import { socket } from '../../core/net/socket.js';
import { prefersStillness } from '../../core/stage/motion.js';
import { find, findAll, setText } from '../../core/ui/dom.js';
import { errorText } from '../../core/ui/texts.js';

/** The least time between two loads, however often the board changes. */
const REST_MS = 1500;
const ANSWER_WITHIN_MS = 5000;
const MOVE_MS = 600;

/** Keeps the page's `#live` as the server would draw it now: loads the page again when its `data-topic` has a new revision. */
export function keepLive() {
  const live = find('#live');
  let shown = live.innerHTML;
  let revision = '';
  /** @type {string | null} null while the socket is down */
  let latest = null;
  let isLoading = false;

  /** @param {string} wanted */
  async function load(wanted) {
    const fresh = find('#live', new DOMParser().parseFromString(await text(location.href), 'text/html'));
    revision = wanted;
    live.classList.toggle('stale', latest === null);
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    replace(live, fresh);
  }

  /** @param {{ revision: string }} state */
  async function catchUp(state) {
    latest = state.revision;
    if (latest === revision) live.classList.remove('stale');
    if (isLoading) return;
    isLoading = true;
    while (latest !== null && latest !== revision) {
      await load(latest).catch(() => live.classList.add('stale'));
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    isLoading = false;
  }

  socket.subscribe(live.dataset.topic ?? '', catchUp, (code) => {
    if (code) for (const note of findAll('.not-live')) setText(note, errorText(code));
    latest = null;
    live.classList.add('stale');
  });
}

/** @param {string} address */
async function text(address) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), ANSWER_WITHIN_MS);
  const response = await fetch(address, { signal: timeout.signal });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.text();
}

/**
 * Rows glide to their new places, those with a new figure light up, and the focus stays on its link.
 * @param {HTMLElement} live
 * @param {HTMLElement} fresh
 */
function replace(live, fresh) {
  const before = rowsOf(live);
  const focused = live.contains(document.activeElement) && document.activeElement?.getAttribute('href');
  fresh.querySelector('details')?.toggleAttribute('open', live.querySelector('details[open]') !== null);
  live.replaceChildren(...Array.from(fresh.childNodes));
  if (focused) {
    Array.from(live.querySelectorAll('a'))
      .find((link) => link.getAttribute('href') === focused)
      ?.focus({ preventScroll: true });
  }
  const still = prefersStillness();
  for (const [key, { row, top, value }] of rowsOf(live)) {
    const old = before.get(key);
    row.classList.toggle('changed', old?.value !== value);
    if (!old || old.top === top || still) continue;
    row.animate(
      { transform: [`translateY(${old.top - top}px)`, 'none'] },
      { duration: MOVE_MS, easing: 'ease-in-out' },
    );
  }
}

/** @param {HTMLElement} live */
function rowsOf(live) {
  const rows = Array.from(live.querySelectorAll('[data-row]'), (row) => {
    const place = { row, top: row.getBoundingClientRect().top, value: find('.value', row).textContent };
    return /** @type {const} */ ([row.getAttribute('data-row'), place]);
  });
  return new Map(rows);
}
