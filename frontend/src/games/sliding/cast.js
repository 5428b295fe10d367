// The toymaker, a mouse in an apron.

import { armsAt, character, faceAt, feetAt } from '../../core/cast/puppet.js';

const EAR = '<circle cx="30" cy="-103" r="21" fill="#9c8f96"/><circle cx="30" cy="-102" r="14" fill="#f7b4b8"/>';

export const toymaker = character(`<path d="M18-18q34 8 34-14t16-14" fill="none" stroke="#e79aa0" stroke-width="4"/>
  ${feetAt(10, '#e79aa0')}${armsAt(20, -44, '#9c8f96', '#f7c6c8')}
  <ellipse cy="-36" rx="26" ry="26" fill="#9c8f96"/><path d="M-13-54h26l10 34q-23 14-46 0z" fill="#1f7f72"/>
  <path d="M3-34l3-9" stroke="#ffd23a" stroke-width="4"/><path d="M-10-34h20v6q-10 9-20 0z" fill="#155a52"/>
  ${EAR}<g transform="scale(-1 1)">${EAR}</g>
  <ellipse cy="-76" rx="34" ry="29" fill="#9c8f96"/><ellipse cx="-1" cy="-78" rx="32" ry="26" fill="#bdb2b7"/><ellipse cy="-64" rx="18" ry="13" fill="#f4ebe6"/>
  <path d="M-27-95q27-10 54 0" fill="none" stroke="#6d4a17" stroke-width="5"/>
  <g fill="#bfeaf2" stroke="#d9a648" stroke-width="3"><circle cx="-10" cy="-101" r="7.5"/><circle cx="10" cy="-101" r="7.5"/></g>
  ${faceAt(-77, 0.85)}<ellipse cy="-70" rx="4" ry="3" fill="#e5697a"/>
  <path d="M-22-67l-19-3M-22-63l-18 5M22-67l19-3M22-63l18 5" stroke="#fff" stroke-width="1.4"/>`);
