import { CITADEL } from './citadel.js';
import { PEAKS } from './peaks.js';
import { RUINS } from './ruins.js';
import { DARK_WOOD, figure, line, oval, shape, WOOD } from './shapes.js';
import { SHORE } from './shore.js';

/**
 * An island's six pieces in the order of their rebuilding, and then its festival's keepsake. Each is a list of the parts
 * that it is built from, lowest first.
 * @typedef {Record<string, string[]>} Drawings
 */

const BY_ISLAND = [SHORE, PEAKS, RUINS, CITADEL];
const FRAME = '-70 -150 140 160';
const SHADOW = oval('#0002', 4, 0, 56, 9);
const RUBBLE =
  line(DARK_WOOD, 7, 'M-44-2l30-34M20-40L48 0') +
  line(WOOD, 7, 'M-24 2l52-14') +
  shape('#a4a2b4', 'M-58 4l5-12 12-3 8 15zM24 6l6-13 14-2 9 15zM-12 7l4-8h10l4 8z') +
  shape('#74728a', 'M-41-11l8 15h-11zM44-9l9 15H41z');

/**
 * @param {number} island from 1
 * @param {number} place from 0
 */
export const pieceName = (island, place) => Object.keys(BY_ISLAND[island - 1])[place];

/** @type {(island: number, place: number) => string[]} */
const partsOf = (island, place) => Object.values(BY_ISLAND[island - 1])[place];

/** @type {(island: number, place: number) => HTMLElement} */
export function wholePiece(island, place) {
  const parts = partsOf(island, place).map((part) => `<g class="isle-part">${part}</g>`);
  return figure('isle-piece', FRAME, SHADOW + parts.join(''));
}

/**
 * What the storm left: the lowest parts, which the style sheet breaks off and greys, under rubble.
 * @type {(island: number, place: number) => HTMLElement}
 */
export function ruinedPiece(island, place) {
  const ruin = figure('isle-piece', FRAME, RUBBLE);
  ruin.prepend(figure('isle-remains', FRAME, SHADOW + partsOf(island, place).slice(0, 2).join('')));
  return ruin;
}
