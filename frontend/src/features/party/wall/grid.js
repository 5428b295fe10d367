/** A row is this many times as high as its letters, at least and at most. */
const [TIGHTEST, LOOSEST] = [1.4, 2.3];
const MOST_COLUMNS = 12;

/**
 * The columns in which so many rows fit a box with the largest letters.
 * @param {number} count
 * @param {{ width: number, height: number }} box
 * @param {{ ems: number, largest: number }} letters how many a row must hold, and their greatest size
 */
export function gridFor(count, { width, height }, { ems, largest }) {
  const grids = Array.from({ length: MOST_COLUMNS }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    const size = Math.min(largest, height / rows / TIGHTEST, width / columns / ems);
    return { columns, rows, size, rowHeight: Math.min(height / rows, size * LOOSEST), rowWidth: width / columns };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}
