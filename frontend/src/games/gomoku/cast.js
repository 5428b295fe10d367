// A slate stone and a shell stone, each with a headband.

import { armsAt, character, faceAt, feetAt } from '../../core/cast/puppet.js';

/** Each side's shade, body and light. */
export const STONES = [
  ['#14161c', '#343944', '#5a6272'],
  ['#b9b3a4', '#f1ede2', '#ffffff'],
];

export const CAST = STONES.map(([shade, body, light], side) => {
  const band = side === 0 ? '#e8503a' : '#2f8f83';
  return character(`${feetAt(15, '#7b4a24')}${armsAt(42, -48, shade, body)}
    <path d="M38-80q16-16 26-10-8 2-10 10 10-2 14 6-16 4-30-2z" fill="${band}"/>
    <ellipse cy="-54" rx="48" ry="44" fill="${shade}" stroke="#fff" stroke-opacity=".35" stroke-width="1.5"/><ellipse cx="-2" cy="-58" rx="45" ry="39" fill="${body}"/>
    <ellipse cx="-14" cy="-87" rx="16" ry="6" transform="rotate(-14 -14 -87)" fill="${light}"/>
    <path d="M-39-80q39-9 78 0l5 10q-44-10-88 0z" fill="${band}"/><circle cy="-79.5" r="3.2" fill="#fff"/>
    ${faceAt(-54, 1.05, side === 0 ? '#f6e9d8' : undefined)}`);
});
