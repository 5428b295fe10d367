// Where things lie on the map, in the units of the islands' pictures. The first island is the lowest, and every second is mirrored.

/** @typedef {{ x: number, y: number }} Point */

export const ISLANDS = [1, 2, 3, 4];
export const WIDTH = 600;
export const ISLAND_HEIGHT = 1080;
export const SKY = 260;
export const HEIGHT = SKY + ISLANDS.length * ISLAND_HEIGHT;

/** @param {string} text */
const pairs = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** The pier, ten levels, the boss, the other pier, and the open water. */
const TRAIL = pairs(
  '105,1010 170,930 295,925 415,880 455,765 355,690 230,655 140,555 215,455 340,430 450,345 335,235 450,150 490,90',
);
const RIDDLES = pairs('515,925 95,665 255,335');
/** The feet of the six pieces, and of the keepsake. */
const SITES = pairs('150,825 300,838 485,665 330,603 120,405 160,262 490,520');
const LAST_ON_LAND = 12.5;

/** @param {number} island */
export const topOf = (island) => SKY + (ISLANDS.length - island) * ISLAND_HEIGHT;

/** @type {(island: number, pair: number[]) => Point} */
export const onIsland = (island, [x, y]) => ({ x: island % 2 ? x : WIDTH - x, y: topOf(island) + y });

/** @type {(island: number, place: number) => Point} */
export const riddlePoint = (island, place) => onIsland(island, RIDDLES[place]);

/** @type {(island: number, place: number) => Point} */
export const sitePoint = (island, place) => onIsland(island, SITES[place]);

/**
 * How far along the whole route a stop is.
 * @param {number} island
 * @param {number} place 1 to 10 for its levels, and 11 for its boss
 */
export const milestoneOf = (island, place) => (island - 1) * TRAIL.length + place;

/** @param {number} milestone */
export const isAtSea = (milestone) => milestone % TRAIL.length > LAST_ON_LAND;

const POINTS = ISLANDS.flatMap((island) => TRAIL.map((pair) => onIsland(island, pair)));

/**
 * The point on the route, which is the Catmull-Rom curve that the islands' pictures show.
 * @param {number} milestone
 * @returns {Point}
 */
export function pointAt(milestone) {
  const from = Math.floor(milestone);
  const t = milestone - from;
  const [a, b, c, d] = [-1, 0, 1, 2].map((step) => POINTS[Math.max(0, Math.min(POINTS.length - 1, from + step))]);
  /** @param {'x' | 'y'} k */
  const along = (k) =>
    b[k] +
    (t / 2) * (c[k] - a[k] + t * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k] + t * (3 * (b[k] - c[k]) + d[k] - a[k])));
  return { x: along('x'), y: along('y') };
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Point} point
 */
export function placed(element, { x, y }) {
  element.classList.add('isle-placed');
  element.style.setProperty('--x', x.toFixed(1));
  element.style.setProperty('--y', y.toFixed(1));
  return element;
}
