// Where things are on the stage, in logical pixels.

export const SIZE = { width: 640, height: 640 };
export const TRAY = { x: 20, y: 12, side: 600 };
export const WELL = 168;

const GAP = 16;
const PITCH = WELL + GAP;
const MARGIN = (TRAY.side - 3 * PITCH) / 2;

/** The nine cells with half a gap round each, so that no tap between two is lost. */
export const GRID = { x: TRAY.x + MARGIN, y: TRAY.y + MARGIN, width: 3 * PITCH, height: 3 * PITCH };

/** @param {number} cell */
export const centreOf = (cell) => ({
  x: GRID.x + ((cell % 3) + 0.5) * PITCH,
  y: GRID.y + (Math.floor(cell / 3) + 0.5) * PITCH,
});

/** @param {{ x: number, y: number }} point */
export function cellAt({ x, y }) {
  const col = Math.floor((x - GRID.x) / PITCH);
  const row = Math.floor((y - GRID.y) / PITCH);
  return col >= 0 && col < 3 && row >= 0 && row < 3 ? row * 3 + col : null;
}
