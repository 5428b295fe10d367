// Each maps the elapsed share of a motion's time, from 0 to 1, to the share of its distance.

/** @param {number} t */
export const easeIn = (t) => t * t;

/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;

/** @param {number} t */
export const easeInOut = (t) => t * t * (3 - 2 * t);

/**
 * Goes a little too far, and comes back.
 * @param {number} t
 */
export const overshoot = (t) => 1 + 3 * (t - 1) ** 3 + 2 * (t - 1) ** 2;

/**
 * Swings to both sides of 0, and dies away.
 * @param {number} t
 * @param {number} [swings]
 */
export const wobble = (t, swings = 3) => Math.sin(t * swings * 2 * Math.PI) * (1 - t);

/** @param {number} t */
export const clamp01 = (t) => Math.max(0, Math.min(1, t));
