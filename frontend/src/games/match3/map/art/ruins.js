import {
  arch,
  around,
  at,
  DARK_WOOD,
  dome,
  flag,
  glow,
  LIT,
  line,
  moving,
  oval,
  pane,
  RED,
  shape,
  starShape,
  WOOD,
  wall,
} from './shapes.js';

const MARBLE = '#f4edcf';
const OLD_MARBLE = '#cfc698';
const WATER = '#6fe0ec';

/** @type {(x: number, y: number, height: number) => string} */
const column = (x, y, height) =>
  wall(MARBLE, x, y, 12, height) + wall(MARBLE, x, y, 17, 4) + wall(MARBLE, x, y - height + 4, 17, 4);

/** @type {(x: number, y: number, colour: string) => string} */
const butterfly = (x, y, colour) =>
  moving('bob', x, y, shape(colour, 'M0 0q-12-14-11-1 1 9 11 1 10 8 11-1Q12-14 0 0z'));

/** @type {(x: number, y: number) => string} */
const brazier = (x, y) =>
  at(
    x,
    y,
    shape('#b9852a', 'M-5 0l2-12-7-7h20l-7 7 2 12z'),
    moving('flicker', 0, -19, shape('#ff8a1f', 'M-7 0Q-9-9 0-20 9-9 7 0z'), shape(LIT, 'M-3 0q-2-5 3-10 5 5 3 10z')),
  );

/** @type {import('./pieces.js').Drawings} */
export const RUINS = {
  gate: [
    wall(OLD_MARBLE, -36, 0, 28, 66) + wall(OLD_MARBLE, 36, 0, 28, 66),
    shape(MARBLE, 'M-28 0v-76h56V0H18v-36a18 18 0 0 0-36 0V0z') +
      wall(MARBLE, 0, -66, 108, 12) +
      line(MARBLE, 9, 'M-48-80h6M-18-80h6M12-80h6M42-80h6') +
      at(0, -62, starShape('#e2a52e', 9)),
    [-38, 38]
      .map((x) => moving('swing', x, -64, shape('#c42f5a', 'M-8 0H8v38l-8-7-8 7z'), oval(LIT, 0, 14, 4)))
      .join('') + flag('#2a9d8f', 0, -78),
  ],
  fountain: [
    oval(OLD_MARBLE, 0, -8, 52, 17) + oval(MARBLE, 0, -16, 52, 16) + oval('#2fb4d0', 0, -16, 44, 11),
    wall(MARBLE, 0, -14, 13, 34) +
      shape(MARBLE, 'M-28-52h56q-6 13-28 13t-28-13z') +
      oval('#2fb4d0', 0, -52, 26, 5) +
      shape('#e2a52e', 'M-6-52q-8-14 6-28 14 14 6 28z'),
    moving('flow', 0, 0, line(WATER, 4, 'M0-80q-14-34-22 26M0-80q14-34 22 26M-27-50q-9 8-9 32M27-50q9 8 9 32')),
  ],
  garden: [
    oval('#6b4428', 0, -8, 56, 15) + column(-38, -8, 58) + column(38, -8, 58),
    line(WOOD, 6, 'M-52-68H52') +
      [-42, -20, 2, 24, 44]
        .map(
          (x, nth) =>
            oval('#35b45c', x, -73 - (nth % 2) * 5, 15, 10) +
            shape('#c98fff', `M${x - 6}-68h12l-6 ${18 + (nth % 2) * 8}z`),
        )
        .join(''),
    [-44, -22, 0, 22, 44]
      .map((x, nth) =>
        at(
          x,
          -16 + (nth % 2) * 6,
          oval('#2f9a4e', 0, 8, 11, 7),
          around(5, oval([RED, '#fff', '#ff8fbe'][nth % 3], 0, -5, 4)),
          oval(LIT, 0, 0, 3),
        ),
      )
      .join(''),
    butterfly(-14, -36, '#ffb02e') + butterfly(30, -98, '#8fd8f5'),
  ],
  library: [
    wall(OLD_MARBLE, 0, 0, 100, 8) +
      wall('#e0b48a', 0, -8, 86, 46) +
      arch(DARK_WOOD, 0, -8, 20, 34) +
      pane(-27, -22) +
      pane(27, -22),
    column(-41, -8, 46) + column(-14, -8, 46) + column(14, -8, 46) + column(41, -8, 46) + wall(MARBLE, 0, -54, 102, 8),
    dome('#2fb4a4', 0, -62, 32),
    moving(
      'bob',
      0,
      -100,
      shape('#c42f5a', 'M-19 2v-16h38V2L0 5z'),
      shape('#fff', 'M0 1q-7-5-16-3v-16q9-2 16 3 7-5 16-3v16Q7-4 0 1z'),
      line('#b0a97e', 1.5, 'M0-14V0'),
    ),
  ],
  aqueduct: [
    shape(OLD_MARBLE, 'M-62 0v-66h84V0H12v-34a13 13 0 0 0-26 0V0h-11v-34a13 13 0 0 0-26 0V0z') +
      oval('#2fb4d0', 38, -2, 27, 8),
    wall(MARBLE, -17, -64, 96, 13) + line(WATER, 5, 'M-62-78h90'),
    moving('spin', 38, -32, line(WOOD, 5, 'M-22 0a22 22 0 1 0 0-.1'), around(8, line(DARK_WOOD, 3, 'M0 0v-29h6'))) +
      oval(LIT, 38, -32, 5),
    moving('flow', 0, 0, line(WATER, 6, 'M26-78q18-2 22 18')),
  ],
  temple: [
    wall(OLD_MARBLE, 0, 0, 132, 9) + wall(MARBLE, 0, -9, 116, 9) + shape('#2c4a40', 'M-46-18v-58h92v58z'),
    [-46, -22, 22, 46].map((x) => column(x, -18, 58)).join(''),
    wall(MARBLE, 0, -76, 118, 9) +
      shape('#d9573a', 'M-66-85L0-120l66 35z') +
      shape(MARBLE, 'M-44-89L0-112l44 23z') +
      oval('#e2a52e', 0, -98, 7),
    glow(0, -46, 28) + moving('bob', 0, -44, starShape(LIT, 14)) + brazier(-60, -6) + brazier(60, -6),
  ],
  key: [
    wall(OLD_MARBLE, 0, 0, 54, 10) + wall(MARBLE, 0, -10, 38, 18) + line('#35b45c', 4, 'M-19-24q19 14 38 0'),
    glow(0, -66, 38) +
      moving(
        'bob',
        0,
        -34,
        line('#b9791a', 11, 'M0-34V-4h12M0-15h9M-13-48a13 13 0 1 0 0-.1'),
        line('#ffd23f', 7, 'M0-35V-5h12M0-16h9M-13-49a13 13 0 1 0 0-.1'),
      ),
  ],
};
