/**
 * As a stopwatch shows it: `8.312`, `1:05.004` or `2:00:05`; a dash for no time.
 * @param {number | null} ms
 */
export function formatTime(ms) {
  if (ms === null) return '–';
  const padded = (/** @type {number} */ value, digits = 2) => String(Math.floor(value)).padStart(digits, '0');
  const [seconds, minutes] = [(ms / 1000) % 60, (ms / 60_000) % 60];
  if (ms >= 3_600_000) return `${padded(ms / 3_600_000, 1)}:${padded(minutes)}:${padded(seconds)}`;
  const whole = ms < 60_000 ? padded(seconds, 1) : `${padded(minutes, 1)}:${padded(seconds)}`;
  return `${whole}.${padded(ms % 1000, 3)}`;
}

/**
 * Tiles a second.
 * @param {number} moves
 * @param {number | null} ms
 */
export const formatPace = (moves, ms) => (ms ? ((moves * 1000) / ms).toFixed(2) : '–');

/** @param {{ rows: number, cols: number }} size */
export const formatSize = ({ rows, cols }) => `${rows}×${cols}`;
