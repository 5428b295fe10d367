// Two knights, who fight for nine fields.

import { armsAt, character, faceAt, feetAt } from '../../core/cast/puppet.js';

/** Each side's cloth, its shade, and its mark round the origin. */
export const ARMS = [
  { cloth: '#ff7d66', shade: '#b8363c', mark: '<path d="M-6-6 6 6M6-6-6 6"/>' },
  { cloth: '#4fd6c8', shade: '#167f8c', mark: '<circle r="6.5"/>' },
];

export const CAST = ARMS.map(({ cloth, shade, mark }) =>
  character(`${feetAt(11, '#6d7699')}<path d="M-20-52-36-8q36 9 72 0L20-52z" fill="${shade}"/>${armsAt(20, -42, '#9aa4c7', '#d5dcf2')}
    <path d="M-21-54h42l4 38q-25 8-50 0z" fill="${cloth}"/><path d="M12-54h9l4 38-11 3z" fill="${shade}" opacity=".45"/>
    <g transform="translate(0 -32)" fill="none" stroke="#fff" stroke-width="4">${mark}</g>
    <path d="M-2-108q-6-26 20-25 18 1 20 20-8-7-14-3-2-7-9-4-8 2-9 12z" fill="${cloth}" stroke="${shade}" stroke-width="2"/>
    <path d="M-33-78a33 33 0 0 1 66 0v20q-33 18-66 0z" fill="#c3cbe6"/><path d="M14-108a33 33 0 0 1 19 30v20l-9 4q6-34-10-54z" fill="#8f99bf"/>
    <path d="M-24-95q6-10 16-11" fill="none" stroke="#fff" stroke-width="4"/>
    <rect x="-25" y="-90" width="50" height="37" rx="15" fill="#ffd9b3" stroke="#6d7699" stroke-width="2.5"/>
    <path d="M-32-88q32-14 64 0" fill="none" stroke="#e9b949" stroke-width="6"/>${faceAt(-74, 0.8)}`),
);
