// The server's bird starts from the sling's rest at full speed. The drawn one starts from the hand, still, and catches up.

/** The band pulls for this long. */
export const SNAP_MS = 100;
const LONGEST_CHASE_MS = 300;

/**
 * The share of the pull that is left. A band is a spring: the bird gathers speed all the way to the rest.
 * @param {number} ms since it was let go
 */
export const stretchAt = (ms) => (ms >= SNAP_MS ? 0 : Math.cos(((Math.max(0, ms) / SNAP_MS) * Math.PI) / 2));

/**
 * The moment of the server's flight that is drawn, once the band has let go. The bird stays on the true path, and
 * slows from the band's speed to the server's without a jolt.
 * @param {number} ms since it was let go, from SNAP_MS on
 * @param {number} drawn the pull's length on the stage, in level pixels
 * @param {number} speed of the server's launch, in px/s
 */
export function flownAt(ms, drawn, speed) {
  const surplus = ((Math.PI / 2) * drawn * 1000) / SNAP_MS / speed - 1;
  const chaseMs = Math.min(LONGEST_CHASE_MS, (3 * SNAP_MS) / Math.max(surplus, 0.01));
  return ms - SNAP_MS * Math.max(0, 1 - (ms - SNAP_MS) / chaseMs) ** 3;
}
