// Characters as SVG markup. A puppet stands on its origin, is about 110 tall and 100 wide, and wears every face at once.

import { loadSheet } from '../ui/dom.js';

/** @typedef {'calm' | 'keen' | 'happy' | 'sad'} Face */
/** @typedef {(face: Face, worn?: string) => string} Character `worn` is markup that moves with its body */

export const styled = loadSheet(new URL('puppet.css', import.meta.url));

const INK = '#2c1a14';

/**
 * @param {number} y of the eyes
 * @param {number} [scale]
 * @param {string} [ink] of the lines, on a dark body
 */
export function faceAt(y, scale = 1, ink = INK) {
  /** @param {number} x */
  const eye = (
    x,
  ) => `<ellipse cx="${x}" rx="7" ry="8.2" fill="#fff" stroke="${INK}" stroke-opacity=".3" stroke-width="1"/>
    <circle cx="${x * 0.9}" cy="1" r="4.4" fill="${INK}" stroke="none"/>
    <circle cx="${x * 0.9 + 1.5}" cy="-.8" r="1.6" fill="#fff" stroke="none"/>`;
  return `<g transform="translate(0 ${y}) scale(${scale})" fill="none" stroke="${ink}" stroke-width="2.6">
    <path d="M-21 11h4M17 11h4" stroke="#ff5d7a" stroke-width="6.5" opacity=".45"/>
    <g class="when-calm when-keen when-sad"><g class="eyes">${eye(-10.5)}${eye(10.5)}</g></g>
    <path class="when-calm" d="M-5 13q5 5 10 0"/>
    <g class="when-keen"><path d="M-16-12q5-4 10-2M16-12q-5-4-10-2"/><path d="M-7 12q7 2 14 0-1 8-7 8t-7-8z" fill="#c9454f" stroke-width="2"/></g>
    <g class="when-happy"><path d="M-17 2q6.5-10 13 0M4 2q6.5-10 13 0" stroke-width="3.2"/>
      <path d="M-9 9h18q0 13-9 13T-9 9z" fill="#6d1a1f" stroke-width="2"/><ellipse cy="18" rx="4.6" ry="3" fill="#ff8b94" stroke="none"/></g>
    <g class="when-sad"><path d="M-18-9l11-4.5M18-9 7-13.5M-6 18q6-6 12 0"/>
      <path d="M16 7q5 7 3 10a3.6 3.6 0 0 1-6-1q-1-3 3-9z" fill="#8fdcff" stroke="#fff" stroke-width="1"/></g>
  </g>`;
}

/**
 * Both arms, which swing from the shoulder with the mood.
 * @param {number} x of the right shoulder
 * @param {number} y
 * @param {string} sleeve
 * @param {string} [hand]
 */
export const armsAt = (x, y, sleeve, hand = '#fff') =>
  [-1, 1]
    .map(
      (side) => `<g transform="scale(${side} 1) translate(${x} ${y})"><g class="arm">
        <path d="M0 0q12 3 20 0" fill="none" stroke="${sleeve}" stroke-width="7"/>
        <circle cx="23" cy="-.5" r="7" fill="${hand}" stroke="${INK}" stroke-opacity=".25"/></g></g>`,
    )
    .join('');

/**
 * @param {number} x of the right foot
 * @param {string} colour
 */
export const feetAt = (x, colour) =>
  [-1, 1]
    .map(
      (side) => `<g transform="scale(${side} 1) translate(${x})">
        <path d="M-1-24v16" stroke="${colour}" stroke-width="7"/><path d="M-7 0q-1-11 8-11t13 11z" fill="${colour}"/>
        <path d="M2-8q5 0 7 3" fill="none" stroke="#fff" stroke-width="1.6" opacity=".4"/></g>`,
    )
    .join('');

/**
 * @param {string} body
 * @returns {Character}
 */
export const character =
  (body) =>
  (face, worn = '') =>
    `<g class="puppet" data-face="${face}" stroke-linecap="round" stroke-linejoin="round">
      <ellipse rx="36" ry="6" opacity=".25"/><g class="puppet-body">${body}${worn}</g></g>`;

/**
 * The markup is the game's own, and holds nothing that a player wrote.
 * @param {string} viewBox
 * @param {string} markup
 */
export function drawing(viewBox, markup) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('aria-hidden', 'true');
  svg.setAttribute('stroke-linecap', 'round');
  svg.setAttribute('stroke-linejoin', 'round');
  svg.innerHTML = markup;
  return svg;
}
