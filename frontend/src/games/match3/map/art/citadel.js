import {
  arch,
  around,
  at,
  DARK_WOOD,
  flag,
  glow,
  LIT,
  line,
  moving,
  oval,
  pane,
  RED,
  roof,
  shade,
  shape,
  smoke,
  starShape,
  WOOD,
  wall,
} from './shapes.js';

const SLATE = '#c4b8ec';
const IRON = '#221848';
const PLUM = '#d9508f';

/** @type {(x: number, y: number) => string} */
const lamp = (x, y) => glow(x, y, 22) + shape(LIT, `M${x - 8} ${y - 8}h16l-3 17h-10z`) + roof(IRON, x, y - 9, 22, 10);

/** @type {(x: number, height: number, width: number) => string} */
const tower = (x, height, width) => wall('#f4edff', x, 0, width, height) + pane(x - 1, 22 - height);

/** @type {import('./pieces.js').Drawings} */
export const CITADEL = {
  lamps: [
    oval(SLATE, 0, -6, 54, 15) +
      line(WOOD, 5, 'M16-14h32M16-24h32') +
      line(IRON, 3, 'M20-24v20M44-24v20') +
      wall(IRON, -10, -4, 16, 14),
    line(IRON, 5, 'M-10-10v-78M-40-54q0 14 30 6 30 8 30-6'),
    lamp(-40, -64) + lamp(20, -64) + lamp(-10, -94),
  ],
  forge: [
    wall('#a08cd0', -10, 0, 80, 48) +
      arch(IRON, -18, 0, 40, 38) +
      moving(
        'flicker',
        -18,
        0,
        shape('#ff6a1f', 'M-15 0q-3-14 6-20l3 7 6-17Q18-12 15 0z'),
        shape(LIT, 'M-7 0q0-9 7-15 7 6 7 15z'),
      ),
    wall('#7a68b0', 12, -60, 20, 40) + shape('#c4502e', 'M-58-44l14-30h68l14 30z') + shade('M24-74l14 30H16z'),
    shape('#dfe3f0', 'M30-24h36q-4 8-14 9v7l6 8H36l6-8v-7q-10-1-12-9z') +
      moving('ring', 62, -46, line(WOOD, 4, 'M0 0l-16 10'), line('#dfe3f0', 9, 'M-19 6l5 9')) +
      smoke(12, -102),
  ],
  greenhouse: [
    wall(SLATE, 0, 0, 100, 12),
    [-28, 0, 28]
      .map((x, nth) =>
        at(
          x,
          -12,
          line('#35b45c', 4, `M0 0v-${24 + (nth % 2) * 18}M0-8l-8-8M0-12l8-8`),
          moving('glow', 0, -28 - (nth % 2) * 18, around(6, oval(['#ff8fbe', LIT, '#ff9b2e'][nth], 0, -6, 4))),
        ),
      )
      .join(''),
    shape('#b8f4ff55', 'M-46-12v-30Q-44-82 0-86q44 4 46 44v30z') +
      line('#fff', 3, 'M-46-12v-30Q-44-82 0-86q44 4 46 44v30M-46-42h92M-15-12q-4-54 15-74 19 20 15 74M0-86v-10') +
      oval(LIT, 0, -98, 4),
  ],
  balloon: [
    line(DARK_WOOD, 5, 'M-34 0v-12M34 0v-12') +
      wall(WOOD, 0, -10, 88, 8) +
      flag(LIT, 40, -18) +
      line('#f4edff', 1.5, 'M-36-18q14-2 26-14'),
    moving('bob', 0, -24, line('#f4edff', 1.5, 'M-10-12l-5-20M10-12l5-20'), wall('#d9a066', 0, 2, 24, 15)),
    moving(
      'bob',
      0,
      -24,
      shape(RED, 'M-13-28C-58-62-36-102 0-102s58 40 13 74z'),
      shape('#fff3d6', 'M-8-28C-36-62-22-102 0-102s36 40 8 74z'),
      shape('#2f8fd0', 'M-3-28C-13-62-9-102 0-102s13 40 3 74z'),
      shade('M13-28C58-62 36-102 0-102q44 22 8 74z'),
    ),
  ],
  clock: [
    wall(SLATE, 0, 0, 48, 60) + arch(IRON, -3, 0, 18, 26) + pane(-3, -36),
    wall('#f4edff', 0, -58, 58, 46) + oval('#e2a52e', 0, -81, 20) + oval('#fff', 0, -81, 17),
    roof('#2fb4a4', 0, -104, 72, 36),
    line(IRON, 3.5, 'M0-81l8 5') + moving('spin', 0, -81, line(IRON, 2.5, 'M0 0v-14')) + oval(RED, 0, -81, 2.5),
  ],
  palace: [
    wall(SLATE, 0, 0, 110, 46) + line(SLATE, 8, 'M-30-48h4M26-48h4'),
    tower(-48, 70, 28) +
      tower(48, 70, 28) +
      tower(0, 94, 42) +
      arch('#e2a52e', 0, 0, 28, 36) +
      arch('#8f2f66', 0, 0, 21, 32),
    roof(PLUM, -48, -70, 40, 32) + roof(PLUM, 48, -70, 40, 32) + roof(PLUM, 0, -94, 56, 36),
    flag(LIT, -48, -100) + flag(LIT, 48, -100) + glow(0, -136, 30) + moving('spin', 0, -136, starShape(LIT, 15)),
  ],
  orrery: [
    shape('#b9791a', 'M-22 0l16-14v-30H6v30L22 0z') +
      line('#ffd23f', 2.5, 'M-34-64a34 34 0 1 0 0-.1M-21-64a21 21 0 1 0 0-.1'),
    glow(0, -64, 24) +
      at(0, -64, starShape(LIT, 13)) +
      moving('spin', 0, -64, oval('#5cc0fa', 34, 0, 7), oval('#ff8fbe', -15, -15, 5), oval('#7ed957', -17, 29, 5)),
  ],
};
