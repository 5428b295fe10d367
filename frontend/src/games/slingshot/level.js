// A level in its clean form, as docs/games/slingshot-levels.md describes it.

/** @typedef {'plain' | 'splitter' | 'hammer' | 'dart' | 'bomb'} BirdKind */
/** @typedef {'wood' | 'ice' | 'stone' | 'explosive' | 'rock'} Material */
/** @typedef {'box' | 'round' | 'roof' | 'ramp-up' | 'ramp-down'} Shape */
/** @typedef {'meadow' | 'glacier' | 'canyon'} Background */

/** @typedef {{ type: Material, x: number, y: number, w: number, h: number, angle?: number, shape?: Shape }} Block */
/** @typedef {{ x: number, y: number, r: number, hp: number, helmet: boolean }} Pig */
/** @typedef {{ x: number, y: number, w: number, h: number, ax: number, ay: number }} Gust */

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {Background} background
 * @property {number} width
 * @property {number} ground
 * @property {{ x: number, y: number }} sling
 * @property {number} wind
 * @property {Gust[]} gusts
 * @property {BirdKind[]} birds
 * @property {number} score_target
 * @property {number[]} stars
 * @property {Block[]} blocks
 * @property {Pig[]} pigs
 */

export const STAGE_WIDTH = 960;
export const STAGE_HEIGHT = 640;
export const CAMPAIGN_LEVELS = 24;

/** @param {number} degrees */
export const radians = (degrees) => (degrees * Math.PI) / 180;
