// What the map's figures are drawn with. Each gives SVG markup, with the ground at y = 0 and the light from the left.

import { make } from '../../../../core/ui/dom.js';

export const WOOD = '#9a6232';
export const DARK_WOOD = '#5e3618';
export const LIT = '#ffe36b';
export const RED = '#e8463c';

/** @type {(colour: string, path: string) => string} */
export const shape = (colour, path) => `<path fill="${colour}" d="${path}"/>`;

/** @type {(path: string) => string} */
export const shade = (path) => shape('#1c0f3a30', path);

/** @type {(colour: string, width: number, path: string) => string} */
export const line = (colour, width, path) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** @type {(colour: string, x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (colour, x, y, rx, ry = rx) =>
  `<ellipse fill="${colour}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

/** @type {(x: number, y: number, ...parts: string[]) => string} */
export const at = (x, y, ...parts) => `<g transform="translate(${x} ${y})">${parts.join('')}</g>`;

/**
 * Parts that move about their own origin, in a way that life.css names.
 * @type {(motion: string, x: number, y: number, ...parts: string[]) => string}
 */
export const moving = (motion, x, y, ...parts) => at(x, y, `<g class="isle-${motion}">${parts.join('')}</g>`);

/** @type {(count: number, ...parts: string[]) => string} copies round the origin */
export const around = (count, ...parts) =>
  Array.from({ length: count }, (_, nth) => `<g transform="rotate(${(360 * nth) / count})">${parts.join('')}</g>`).join(
    '',
  );

/** @type {(colour: string, x: number, y: number, width: number, height: number) => string} by the middle of its foot */
export const wall = (colour, x, y, width, height) =>
  shape(colour, `M${x - width / 2} ${y}v${-height}h${width}v${height}z`) +
  shade(`M${x + width * 0.22} ${y}v${-height}h${width * 0.28}v${height}z`);

/** @type {(colour: string, x: number, y: number, width: number, height: number) => string} */
export const roof = (colour, x, y, width, height) =>
  shape(colour, `M${x - width / 2} ${y}L${x} ${y - height}L${x + width / 2} ${y}q${-width / 2} 9 ${-width} 0z`) +
  shade(`M${x} ${y - height}L${x + width / 2} ${y}l${-width * 0.3} 4z`);

/** @type {(colour: string, x: number, y: number, radius: number) => string} */
export const dome = (colour, x, y, radius) =>
  shape(colour, `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0z`) +
  shade(
    `M${x} ${y - radius}a${radius} ${radius} 0 0 1 ${radius} ${radius}h${-radius / 2}q0 ${-radius * 0.7} ${-radius / 2} ${-radius}z`,
  );

/** @type {(colour: string, x: number, y: number, width: number, height: number) => string} a door or a window */
export const arch = (colour, x, y, width, height) =>
  shape(colour, `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}z`);

/** @type {(x: number, y: number) => string} */
export const pane = (x, y) => arch(DARK_WOOD, x, y + 2, 15, 19) + arch(LIT, x, y, 11, 15);

/** @type {(x: number, y: number, radius: number, colour?: string) => string} */
export const glow = (x, y, radius, colour = '#fff3a0') =>
  moving('glow', x, y, oval(`${colour}30`, 0, 0, radius), oval(`${colour}50`, 0, 0, radius * 0.65));

/** @type {(x: number, y: number) => string} */
export const smoke = (x, y) =>
  moving('puff', x, y, oval('#fffd', 0, -6, 6), oval('#fffa', 6, -18, 8)) +
  moving('puff isle-late', x, y, oval('#fffc', -2, -4, 7));

/** @type {(colour: string, x: number, y: number) => string} by the foot of its pole */
export const flag = (colour, x, y) =>
  line(DARK_WOOD, 2.5, `M${x} ${y}v-24`) + moving('flutter', x, y - 24, shape(colour, 'M1 0q10-3 22 5Q12 13 1 11z'));

/** @type {(colour: string, radius: number) => string} round the origin */
export const starShape = (colour, radius) =>
  around(5, shape(colour, `M0 ${-radius}L${radius * 0.36} ${-radius * 0.3} 0 1 ${-radius * 0.36} ${-radius * 0.3}z`));

/**
 * @param {string} className
 * @param {string} viewBox
 * @param {string} markup
 */
export const figure = (className, viewBox, markup) =>
  make('span', {
    className,
    innerHTML: `<svg viewBox="${viewBox}" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">${markup}</svg>`,
  });
