import {
  arch,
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
  roof,
  shape,
  smoke,
  starShape,
  wall,
} from './shapes.js';

const STONE = '#8f9cc4';

/** @type {(x: number, y: number, width: number, height: number) => string} on a roof of this size */
const snow = (x, y, width, height) =>
  line('#fff', 8, `M${x - width / 2} ${y}L${x} ${y - height}L${x + width / 2} ${y}`);

/** @type {import('./pieces.js').Drawings} */
export const PEAKS = {
  cabin: [
    wall('#b5733a', 0, 0, 76, 44) +
      line(DARK_WOOD, 1.5, 'M-38-11h76M-38-22h76M-38-33h76') +
      [-50, -44, -47].map((x, nth) => oval('#d9a066', x, nth > 1 ? -13 : -5, 5)).join(''),
    arch(RED, -14, 0, 18, 30) + pane(16, -16),
    wall(STONE, 24, -56, 14, 30) + roof('#7a4422', 0, -42, 100, 42) + snow(0, -43, 100, 42) + oval(LIT, 0, -58, 6),
    smoke(24, -88),
  ],
  igloo: [
    dome('#7fb8ec', 6, 0, 50) +
      dome('#e4f3ff', 6, -1, 47) +
      line('#8fbde8', 2, 'M-38-16h88M-28-32h68M-8-16v-16M20-16v-16M6-32v-14M34-1v-15M8-1v-15'),
    arch('#7fb8ec', -22, 3, 42, 35) +
      arch('#fff', -22, 3, 37, 32) +
      arch('#ffb02e', -22, 3, 22, 23) +
      glow(-22, -8, 22),
    flag('#ff5c9a', 6, -48) +
      moving(
        'rock',
        50,
        2,
        oval('#2b3358', 0, -14, 10, 15),
        oval('#fff', -2, -11, 6, 10),
        oval('#fff', -3, -22, 2),
        shape('#ff9b2e', 'M-8-22l-7 3 7 2z'),
      ),
  ],
  baths: [
    wall('#c4502e', 14, -22, 60, 38) + pane(0, -34) + pane(26, -34),
    shape('#2a6f74', 'M-32-58q22-6 26-26h40q4 20 26 26z') + line('#fff', 7, 'M-6-85h40'),
    oval('#6f7ba6', -6, -10, 56, 19) +
      oval('#5fe0d8', -6, -12, 47, 13) +
      [-54, -34, -8, 20, 42].map((x) => oval(STONE, x, 4 - Math.abs(x + 6) / 5, 11, 7)).join(''),
    moving('bob', -14, -14, dome('#ffd2a6', 0, 0, 9), shape('#fff', 'M-7-8v-5H7v5z')) +
      smoke(-36, -18) +
      smoke(12, -16),
  ],
  rink: [
    oval('#6a8fd0', 0, -12, 64, 24) +
      oval('#b8ecff', 0, -14, 60, 20) +
      line('#fff', 2, 'M-36-14q16-14 34 0t34-2M-20-4l16-3'),
    line(DARK_WOOD, 4, 'M-54-20v-58M54-20v-58') + line(DARK_WOOD, 1.5, 'M-54-76q54 28 108 0'),
    [RED, '#ffb02e', '#2a9d8f', '#b04ff0', RED]
      .map((colour, nth) => at(nth * 19 - 38, -62 - (nth - 2) ** 2 * 1.7, shape(colour, 'M-7 0H7L0 15z')))
      .join('') +
      glow(-54, -80, 14) +
      oval(LIT, -54, -80, 5) +
      glow(54, -80, 14) +
      oval(LIT, 54, -80, 5),
    moving(
      'glide',
      0,
      -10,
      line('#35192a', 3, 'M0-10v10M0-10l-11 5'),
      shape('#ff5c9a', 'M-8-9L0-27l8 18z'),
      oval('#ffd2a6', 1, -30, 6),
      dome('#2f6fc0', 1, -32, 6),
    ),
  ],
  belfry: [
    wall(STONE, 0, 0, 50, 56) + arch(DARK_WOOD, -3, 0, 18, 28) + line('#6f7ba6', 2, 'M-22-38h12M6-46h14M12-16h10'),
    wall('#c9d2ec', 0, -56, 44, 40) + arch('#2b3358', 0, -58, 30, 35) + wall('#fff', 0, -52, 58, 6),
    roof('#2a6f74', 0, -96, 64, 38) + snow(0, -120, 24, 14),
    moving('ring', 0, -88, oval('#b9852a', 0, 23, 3.5), shape('#ffc933', 'M-12 21q4-4 4-12a8 8 0 0 1 16 0q0 8 4 12z')),
  ],
  observatory: [
    wall(STONE, 0, 0, 100, 18) +
      wall('#c9d2ec', 0, -18, 80, 40) +
      arch('#2b3358', -2, -2, 20, 38) +
      pane(-26, -30) +
      pane(26, -30),
    dome('#3f5fc0', 0, -58, 43) + wall('#ffc933', 0, -54, 90, 7) + shape('#1b2350', 'M4-61l6-38 18 9-2 29z'),
    moving('scan', 14, -76, shape('#d9962a', 'M-5-4l32-38 15 13L5 5z'), line(LIT, 5, 'M25-44l19 16')),
    moving('glow', -40, -118, starShape(LIT, 11)) + moving('glow isle-late', -6, -132, starShape('#fff', 8)),
  ],
  snowman: [
    oval('#9cc4ee', 2, -24, 30, 27) +
      oval('#fff', -1, -25, 28, 26) +
      oval('#35192a', -2, -32, 2.5) +
      oval('#35192a', -2, -20, 2.5),
    moving('swing', -24, -38, line(DARK_WOOD, 3, 'M0 0l-20-18M-13-12l-10 1')) +
      line(DARK_WOOD, 3, 'M24-38l20-8') +
      oval('#9cc4ee', 1, -64, 20) +
      oval('#fff', -1, -65, 19) +
      line(RED, 7, 'M-15-49q15 7 30 0l4 15'),
    oval('#35192a', -8, -69, 2.4) +
      oval('#35192a', 5, -69, 2.4) +
      shape('#ff8a1f', 'M-2-66l-15 6 15 1z') +
      shape('#ffc933', 'M-14-80l-3-18 9 7 7-12 7 12 9-7-3 18z'),
  ],
};
