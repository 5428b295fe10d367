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
 * @property {number} [air_resistance] the per cent of its speed that a flying bird loses each second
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

/** What the server takes, as counts and as ranges, so that the editor never builds a level past them. */
export const LIMITS = {
  fileBytes: 256 * 1024,
  name: 60,
  pieces: 250,
  birds: 12,
  gusts: 8,
  width: [STAGE_WIDTH, 2880],
  ground: [200, STAGE_HEIGHT],
  wind: [-600, 600],
  airResistance: [0, 90],
  score: [0, 10_000_000],
  side: [5, 600],
  rockSide: [5, 2880],
  radius: [10, 60],
  hp: [1, 5000],
  gustWidth: [20, 2880],
  gustHeight: [20, 1280],
  push: [-3000, 3000],
};

/** The name that the server gives a level that has none. */
export const UNNAMED = 'Untitled';
