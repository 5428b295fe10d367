import { blend, shadow } from '../../../core/stage/shapes.js';
import { around, fill, glint, polygon, stroke } from './paths.js';

/** @import { Pen } from '../../../core/stage/stage.js' */

/**
 * Completes an outline from its right half, given clockwise as x, y, x, y...
 * @param {...number} half
 */
function mirrored(...half) {
  const right = half.flatMap((x, index) => (index % 2 ? [] : [[x, half[index + 1]]]));
  return [...right, ...right.flatMap(([x, y]) => (x ? [[-x, y]] : [])).reverse()];
}

/** Hue, saturation and lightness, and a shape of its own. Only a practice position has more than the first seven. */
const GEMS = [
  { hsl: [352, 92, 52], outline: mirrored(0, -15, 9, -23, 20, -22, 27, -12, 25, 2, 14, 15, 0, 26) },
  { hsl: [208, 96, 53], outline: around(10, [26.5]) },
  { hsl: [138, 76, 42], outline: mirrored(15, -23, 23, -15, 23, 15, 15, 23), stepped: true },
  { hsl: [49, 100, 53], outline: mirrored(0, -29, 13, -15, 24, 0, 13, 15, 0, 29) },
  { hsl: [280, 84, 58], outline: mirrored(4, -25, 17, -4, 28, 17, 24, 23, 0, 24), centre: 6 },
  { hsl: [24, 100, 53], outline: around(6, [28], 0.5), stepped: true },
  { hsl: [190, 42, 80], outline: mirrored(0, -29, 12, -14, 21, 2, 20, 16, 10, 26), centre: 5 },
  { hsl: [322, 95, 72], outline: around(12, [28, 20]) },
  { hsl: [172, 85, 38], outline: around(5, [28]), stepped: true },
  { hsl: [80, 80, 50], outline: mirrored(10, -26, 10, -10, 26, -10, 26, 10, 10, 10, 10, 26), stepped: true },
  { hsl: [26, 48, 40], outline: mirrored(24, -23, 24, 4, 14, 18, 0, 27) },
  { hsl: [235, 14, 46], outline: mirrored(20, -15, 28, -6, 28, 6, 20, 15), stepped: true },
];

/**
 * @param {number} colour
 * @param {number} [light] from -1, in deep shade, to 1, in full light
 * @param {number} [alpha]
 */
export function tint(colour, light = 0, alpha = 1) {
  const [hue, saturation, lightness] = GEMS[colour].hsl;
  // Yellow turns olive as it darkens, unless it also warms.
  const warmed = hue > 15 && hue < 60 ? hue + Math.min(0, light) * 18 : hue;
  const lit = lightness + light * (light > 0 ? (100 - lightness) * 0.8 : lightness * 0.5);
  return `hsla(${Math.round(warmed)},${saturation}%,${Math.round(lit)}%,${alpha})`;
}

/** @param {number} colour */
export const outlineOf = (colour) => GEMS[colour].outline;

/**
 * The flat top of a gem and the facets round it, each lit by how it faces a lamp at the upper left.
 * @param {number} colour
 */
function cutOf(colour) {
  const { outline, stepped, centre = 0 } = GEMS[colour];
  const inwards = (/** @type {number[]} */ [x, y], /** @type {number} */ share) => [
    x * share,
    centre - 1 + (y - centre) * share,
  ];
  const edges = outline.map((point, index) => [point, outline[(index + 1) % outline.length]]);
  const table = stepped
    ? outline.map((point) => inwards(point, 0.52))
    : edges.map(([a, b]) => inwards([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], 0.58));
  const facets = edges.flatMap(([a, b], index) => {
    const facing = (-0.5 * (b[1] - a[1]) + 0.86 * (b[0] - a[0])) / Math.hypot(b[0] - a[0], b[1] - a[1]);
    const next = table[(index + 1) % table.length];
    if (!stepped) {
      return [
        { points: [a, b, table[index]], light: facing * 0.62 - 0.16 },
        { points: [table[index], b, next], light: facing * 0.55 + 0.26 },
      ];
    }
    return [
      { points: [a, b, next, table[index]], light: facing * 0.7 - 0.08 },
      { points: [inwards(a, 0.76), inwards(b, 0.76), next, table[index]], light: facing * 0.45 + 0.22 },
    ];
  });
  return { table, facets };
}

/**
 * @param {Pen} pen
 * @param {number} colour
 */
export function paintGem(pen, colour) {
  const outline = outlineOf(colour);
  const { table, facets } = cutOf(colour);
  pen.save();
  shadow(pen, 'rgba(8,2,28,.65)', 4, 3);
  polygon(pen, outline);
  stroke(pen, tint(colour, -1.2), 3);
  fill(pen, tint(colour));
  pen.restore();
  for (const { points, light } of facets) {
    polygon(pen, points);
    fill(pen, tint(colour, light));
    stroke(pen, tint(colour, light + 0.3, 0.55), 0.5);
  }
  polygon(pen, table);
  fill(
    pen,
    blend(pen.createLinearGradient(-10, -14, 10, 14), [tint(colour, -0.12), tint(colour, 0.08), tint(colour, 0.55)]),
  );
  stroke(pen, tint(colour, 0.95, 0.85), 0.9);
  pen.save();
  pen.clip();
  polygon(pen, [
    [-30, -30],
    [30, -30],
    [-30, 24],
  ]);
  fill(pen, 'rgba(255,255,255,.24)');
  pen.restore();
  const [x, y] = table.reduce((best, point) => (point[0] + point[1] < best[0] + best[1] ? point : best));
  glint(pen, x, y, 7.5);
}
