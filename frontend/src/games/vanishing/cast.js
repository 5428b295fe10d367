// Two small ghosts, each with its mark on its sheet.

import { armsAt, character, faceAt } from '../../core/cast/puppet.js';

const SHEET = 'M-38-70a38 40 0 0 1 76 0q0 34 6 54-8 8-16-2-7 13-18 1-10 13-20 0-11 12-18-1-8 10-16 2 6-20 6-54z';

/**
 * @param {string} light
 * @param {string} body
 * @param {string} dark
 * @param {string} mark
 */
const ghost = (light, body, dark, mark) =>
  character(`<circle cy="-62" r="58" fill="${body}" opacity=".1"/><circle cy="-62" r="50" fill="${body}" opacity=".12"/>
    ${armsAt(30, -56, body, body)}<path d="M-6-106q2-16 18-16-6 6 0 16z" fill="${light}"/>
    <path d="${SHEET}" transform="translate(0 4)" fill="${dark}"/><path d="${SHEET}" fill="${body}"/>
    <path d="M-36-70a35 38 0 0 1 68-10q-2 34-10 52-30 8-62 2 4-18 4-44z" fill="${light}"/>
    <path d="M-27-86q5-13 17-16" fill="none" stroke="#fff" stroke-width="4.5"/>
    <g fill="none" stroke="${dark}" stroke-width="4.5">${mark}</g>${faceAt(-75)}`);

export const CAST = [
  ghost('#ffd0e4', '#ff8fbd', '#c93a7a', '<path d="M-6-44 6-32M6-44-6-32"/>'),
  ghost('#d5fff3', '#6fe8d0', '#1f958c', '<circle cy="-38" r="7"/>'),
];
