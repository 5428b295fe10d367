// Pieces of SVG for the characters, who are drawn round x = 50.

import { make } from '../../../core/ui/dom.js';

export const INK = '#35192a';

/** @type {(colour: string, path: string) => string} */
export const shape = (colour, path) => `<path fill="${colour}" d="${path}"/>`;

/** @type {(colour: string, path: string) => string} */
export const patch = (colour, path) => `<path fill="${colour}" stroke="none" d="${path}"/>`;

/** @type {(colour: string, width: number, path: string) => string} */
export const line = (colour, width, path) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** @type {(colour: string, x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (colour, x, y, rx, ry = rx) =>
  `<ellipse fill="${colour}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

/** @type {(...parts: string[]) => string} */
export const soft = (...parts) => `<g stroke="none">${parts.join('')}</g>`;

/** @type {(className: string, ...parts: string[]) => string} */
export const group = (className, ...parts) => `<g class="${className}">${parts.join('')}</g>`;

/**
 * A part that only a style sheet shows, for one mood.
 * @type {(className: string, ...parts: string[]) => string}
 */
export const spare = (className, ...parts) => `<g class="${className}" visibility="hidden">${parts.join('')}</g>`;

/**
 * The left half of a figure, and its mirror image.
 * @type {(...parts: string[]) => string}
 */
export const both = (...parts) => `${parts.join('')}<g transform="matrix(-1 0 0 1 100 0)">${parts.join('')}</g>`;

/**
 * @param {string} className
 * @param {string} viewBox
 * @param {string[]} parts from back to front
 */
export function drawing(className, viewBox, parts) {
  const innerHTML = `<svg viewBox="${viewBox}" aria-hidden="true" stroke="${INK}" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">${parts.join('')}</svg>`;
  return make('span', { className, innerHTML });
}
