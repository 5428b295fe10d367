// The small pictures on the map's doors and stops.

import { at, DARK_WOOD, figure, LIT, line, oval, RED, shade, shape, starShape, WOOD } from './shapes.js';

/** @type {(x: number, y: number, colour: string) => string} */
const gem = (x, y, colour) =>
  at(
    x,
    y,
    line('#2a1245', 3, 'M-12-3l6-8H6l6 8L0 12z'),
    shape(colour, 'M-12-3l6-8H6l6 8L0 12z'),
    shape('#fff7', 'M-12-3l6-8h5l-3 8 4 15z'),
    shade('M12-3H4L0 12z'),
  );

const PARCHMENT = 'M-15-17l12 3 9-4 10 4-3 9 4 7-3 14-11-2-8 4-10-5 3-10-4-7z';

const SIGNS = {
  tent: [
    shape('#fff3d6', 'M-17 20V2h34v18z') +
      shape(RED, 'M-17 20V2h6v18zM11 20V2h6v18z') +
      shape('#41230f', 'M-7 20L0 4l7 16z'),
    shape(RED, 'M-22 3Q-6-4 0-14 6-4 22 3z') +
      shape('#fff3d6', 'M-12 3Q-3-5 0-14 3-5 12 3z') +
      shape(RED, 'M-4 3L0-14 4 3z'),
    line(LIT, 3, 'M-21 3h42') + line(LIT, 1.5, 'M0-14v-9') + shape(LIT, 'M0-24l11 3L0-17z'),
  ],
  gift: [
    shape('#ff5c9a', 'M-16 20V-2h32v22z') + shade('M6 20V-2h10v22zM-16-2h32v5h-32z'),
    shape('#ff8fbe', 'M-19 0v-10h38V0z') + shape('#ffd23f', 'M-4 20v-30h8v30z'),
    line('#ffd23f', 4, 'M0-11q-16-16-13-3 3 4 13 3 10 1 13-3 3-13-13 3'),
  ],
  gems: [gem(-10, 9, '#35c0f5'), gem(11, 9, '#7ed957'), gem(0, -9, '#ff4f6a')],
  pack: [
    line(DARK_WOOD, 3, 'M-6-15q6-11 12 0'),
    shape('#c9853f', 'M-17 16v-20q0-12 17-12T17-4v20q0 5-5 5h-24q-5 0-5-5z') + shade('M8 21V-15q9 3 9 11v20q0 5-5 5z'),
    shape(WOOD, 'M-17-4q0-12 17-12T17-4Q14 4 0 4t-17-8z') +
      shape('#e6b866', 'M-10 9h20v9h-20z') +
      at(0, 2, starShape(LIT, 7)),
  ],
  riddle: [
    line('#7a4a22', 3, PARCHMENT) + shape('#fbe6bb', PARCHMENT),
    line('#8655c4', 4, 'M-5-6q1-6 6-5 7 2 2 8-3 2-3 5') + oval('#8655c4', 0, 8, 2.4),
  ],
  fragment: [
    line('#7a4a22', 3, PARCHMENT) + shape('#ffe9a0', PARCHMENT),
    shape('#7ed0c8', 'M-14 9l2-8q8 2 8 12l-2 1z') +
      line(WOOD, 2, 'M-9-9q9-2 6 5t5 6') +
      line(RED, 3, 'M4 1l7 7M11 1L4 8'),
  ],
};

/** @param {keyof typeof SIGNS} name */
export const sign = (name) => figure('isle-sign', '-24 -24 48 48', SIGNS[name].join(''));
