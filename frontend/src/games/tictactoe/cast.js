// The two wooden pieces, come alive.

import { armsAt, character, faceAt, feetAt } from '../../core/cast/puppet.js';

const CROSS = 'M-28-92 28-32M28-92-28-32';

const cross = character(`${feetAt(27, '#5a3016')}
  <g fill="none">
    <path d="${CROSS}" transform="translate(0 5)" stroke="#8f2616" stroke-width="33"/>
    <path d="${CROSS}" transform="translate(0 -2)" stroke="#ffa283" stroke-width="32"/>
    <path d="${CROSS}" stroke="#f4623f" stroke-width="31"/>
    <path d="M-36-95q3-6 9-6M22-98l3-3" stroke="#fff" stroke-width="3.5" opacity=".7"/>
  </g>
  <circle cy="-62" r="25" fill="#f4623f"/>${faceAt(-67, 0.95)}`);

const ring = character(`${feetAt(15, '#5a3016')}${armsAt(40, -58, '#a98a55')}
  <circle cy="-57" r="44" fill="#a98a55"/><circle cy="-63" r="44" fill="#fff"/><circle cy="-61" r="43" fill="#fbefd2"/>
  <circle cy="-62" r="29" fill="#b8975c"/><circle cy="-60" r="27" fill="#58b79f"/>
  <path d="M-34-77a38 38 0 0 1 20-20" fill="none" stroke="#fff" stroke-width="4"/>
  <path d="M36-50a38 38 0 0 1-22 24" fill="none" stroke="#e6cf9f" stroke-width="4"/>${faceAt(-66, 0.92)}`);

export const CAST = [cross, ring];
