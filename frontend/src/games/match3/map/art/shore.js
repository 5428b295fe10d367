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
  roof,
  shade,
  shape,
  smoke,
  WOOD,
  wall,
} from './shapes.js';

const PLASTER = '#fbe6bb';

/** @type {(x: number, y: number, colour: string) => string} */
const fish = (x, y, colour) => moving('swing', x, y, shape(colour, 'M0 0q7 8 1 17l4 6H-5l4-6Q-7 8 0 0z'));

/** @type {(x: number, y: number, colour: string) => string} */
const lantern = (x, y, colour) =>
  moving(
    'swing',
    x,
    y,
    line(DARK_WOOD, 1.5, 'M0 0v8'),
    oval('#fff3a055', 0, 17, 14),
    oval(colour, 0, 17, 8, 9),
    oval(LIT, 0, 17, 3.5, 8),
  );

/** @type {import('./pieces.js').Drawings} */
export const SHORE = {
  hut: [
    line(DARK_WOOD, 5, 'M-42 0v-14M12 0v-14M-14 0v-14') + wall(WOOD, -15, -12, 70, 7),
    wall(PLASTER, -15, -19, 56, 36) + arch('#2a9d8f', -26, -19, 16, 26) + pane(-2, -32),
    roof('#e9b949', -15, -52, 84, 44) + line('#b9852a', 2, 'M-40-54l14-22M-24-52l6-26M-6-53l-5-22'),
    line(WOOD, 4, 'M30 0v-48M62 0v-48M28-44h36') + fish(39, -43, '#8fd8f5') + fish(53, -43, '#ff9a76'),
  ],
  bakery: [
    wall('#ffd9c4', -8, 0, 76, 48) +
      arch(DARK_WOOD, -28, 0, 18, 30) +
      dome('#c9663c', 42, 0, 22) +
      arch('#ff9b2e', 44, 0, 16, 13),
    wall('#b5533a', 18, -64, 13, 30) +
      shape('#e2683c', 'M-54-44l16-36h60l16 36z') +
      shade('M22-80l16 36H16z') +
      line('#bf4a2a', 2, 'M-46-56h76M-41-68h66'),
    shape(LIT, 'M-10-10v-18h32v18z') +
      oval('#d98a3a', -2, -14, 6, 4) +
      oval('#c4722a', 13, -14, 6, 4) +
      shape('#fff', 'M-15-26l5-12h32l5 12z') +
      line(RED, 6, 'M-7-29l1-6M6-29v-6M19-29l-1-6'),
    oval('#fff3d6', -8, -62, 14) +
      oval('#d98a3a', -8, -62, 10, 6) +
      line('#fff3d6', 1.6, 'M-13-60l2-4M-8-60l2-4M-3-60l2-4') +
      smoke(18, -96),
  ],
  market: [
    line(DARK_WOOD, 5, 'M-44 0v-58M44 0v-58') + wall(WOOD, 0, 0, 96, 22) + line(DARK_WOOD, 1.5, 'M-46-8h92M-46-15h92'),
    [RED, '#ffb02e', '#7ed957']
      .map((colour, nth) =>
        at(
          nth * 29 - 29,
          -26,
          oval(colour, -6, 0, 6),
          oval(colour, 6, 0, 6),
          oval(colour, 0, -7, 6),
          oval('#fff8', -2, -9, 2),
        ),
      )
      .join(''),
    [-2, -1, 0, 1, 2]
      .map((nth) => shape(nth % 2 ? '#fff' : '#2f8fd0', `M${nth * 16 - 8}-86h16L${nth * 22 + 11}-56a11 8 0 0 1-22 0z`))
      .join('') + shade('M24-86h16l15 30a11 8 0 0 1-22 0z'),
    flag('#ffd23f', -36, -86) + flag(RED, 32, -86),
  ],
  windmill: [
    shape(PLASTER, 'M-30 0l9-72h42l9 72z') +
      shade('M12 0L9-72h12l9 72z') +
      arch(DARK_WOOD, -6, 0, 18, 26) +
      oval('#e9cf94', 38, -9, 9, 11),
    dome('#bf4a2a', 0, -70, 26),
    moving(
      'spin',
      0,
      -74,
      around(
        4,
        shape('#fff', 'M2-14h15v-40H2z'),
        line('#d9c49a', 1.5, 'M2-24h15M2-34h15M2-44h15'),
        line(DARK_WOOD, 3.5, 'M0 0v-55'),
      ),
    ) + oval(LIT, 0, -74, 5),
  ],
  boatyard: [
    oval('#ffe6a6', 0, -8, 62, 19) + oval('#3fc4dc', 0, -8, 55, 14) + line(DARK_WOOD, 5, 'M52-6v-66H30M52-54L38-72'),
    moving('rock', -6, -8, shape('#c4502e', 'M-44-22h88Q38 2 22 2h-46Q-40 0-44-22z'), line('#fff3d6', 4, 'M-39-15h78')),
    moving(
      'rock',
      -6,
      -8,
      line(DARK_WOOD, 4, 'M0-22v-78'),
      shape('#fff', 'M4-96q30 28 32 68H4z'),
      shape('#ffd23f', 'M-4-84q-22 24-30 56h30z'),
      shape('#2a9d8f', 'M4-52h27l3 11H4z'),
      flag(RED, 0, -90),
    ),
  ],
  lighthouse: [
    shape('#8d8f9e', 'M-44 2l10-20h64l14 20z') + wall(PLASTER, 32, -12, 34, 22) + roof(RED, 32, -33, 44, 18),
    shape('#fff', 'M-22-14l8-92h28l8 92z') +
      shape(RED, 'M-20.5-32l1.6-18h37.8l1.6 18zM-17.4-68l1.6-18h31.6l1.6 18z') +
      shade('M8-14L5-106h9l8 92z') +
      arch(DARK_WOOD, -4, -14, 12, 17),
    shape(LIT, 'M-11-110v-18h22v18z') + shape('#44405a', 'M-21-104v-7h42v7z') + roof(RED, 0, -129, 36, 18),
    moving('beam', 0, -119, shape('#fff3a080', 'M0 0l100-20v40z')) + glow(0, -119, 28),
  ],
  lanterns: [
    line(DARK_WOOD, 9, 'M0 0q-6-30 0-58') +
      oval('#d9508f', 0, -68, 46, 22) +
      oval('#ff8fbe', -10, -80, 28, 18) +
      oval('#ffb8d6', 14, -84, 20, 14),
    lantern(-34, -56, RED) + lantern(-14, -50, '#ff9b2e') + lantern(17, -50, RED) + lantern(36, -58, '#ff9b2e'),
  ],
};
