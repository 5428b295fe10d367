import { prefersStillness } from '../../core/stage/motion.js';
import { find } from '../../core/ui/dom.js';

const ASK_EVERY_MS = 1500;
const ANSWER_WITHIN_MS = 5000;
const MOVE_MS = 600;

/**
 * Keeps the page's `#live` as the server would draw it now. It asks the address in `data-revision`, which is cheap,
 * and loads the page again only when that answer changes. Any server can answer, and a restart needs no reconnecting.
 */
export function keepLive() {
  const live = find('#live');
  let revision = '';
  let shown = live.innerHTML;

  async function update() {
    const latest = await text(live.dataset.revision ?? '');
    if (latest === revision) return;
    const fresh = find('#live', new DOMParser().parseFromString(await text(location.href), 'text/html'));
    revision = latest;
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    replace(live, fresh);
  }

  async function keepAsking() {
    try {
      if (!document.hidden) await update();
      live.classList.remove('stale');
    } catch {
      live.classList.add('stale');
    }
    setTimeout(keepAsking, ASK_EVERY_MS);
  }
  setTimeout(keepAsking, ASK_EVERY_MS);
}

/** @param {string} address */
async function text(address) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  const response = await fetch(address, { signal: patience.signal });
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
