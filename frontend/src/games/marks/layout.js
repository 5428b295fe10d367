// Where things are on the stage, in logical pixels.

export const SIZE = { width: 640, height: 640 };

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {ReturnType<typeof squareLayout>} Layout */

/**
 * Cells row by row. Each reaches halfway to its neighbours, so that no tap between two is lost.
 * @param {Point} centre of the board
 * @param {number[]} offsets of each column's middle from the centre, and likewise of each row's
 */
export function squareLayout(centre, offsets) {
  const side = offsets.length;
  const pitch = offsets[1] - offsets[0];
  const half = offsets[side - 1] + pitch / 2;
  /** @param {number} offset */
  const nearest = (offset) => offsets.filter((middle, index) => offset > (middle + offsets[index + 1]) / 2).length;
  return {
    side,
    pitch,
    GRID: { x: centre.x - half, y: centre.y - half, width: 2 * half, height: 2 * half },
    /** @type {(cell: number) => Point} */
    centreOf: (cell) => ({ x: centre.x + offsets[cell % side], y: centre.y + offsets[Math.floor(cell / side)] }),
    /** @type {(point: Point) => number | null} */
    cellAt({ x, y }) {
      const inside = Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= half;
      return inside ? nearest(y - centre.y) * side + nearest(x - centre.x) : null;
    },
  };
}
