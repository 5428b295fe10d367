const GAP_MS = 15;

/** @type {(() => unknown)[]} */
const waiting = [];

/**
 * Does work that a busy frame would else have to, one piece at a time. Safari has no `requestIdleCallback`.
 * @param {(() => unknown)[]} pieces
 */
export function doAhead(pieces) {
  if (waiting.length === 0) setTimeout(doNext, GAP_MS);
  waiting.push(...pieces);
}

function doNext() {
  const piece = waiting.shift();
  if (waiting.length > 0) setTimeout(doNext, GAP_MS);
  piece?.();
}
