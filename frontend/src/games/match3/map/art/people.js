import { make } from '../../../../core/ui/dom.js';
import { character } from '../../art/cast.js';
import { DARK_WOOD, dome, figure, line, moving, oval, RED, shade, shape } from './shapes.js';

const INK = '#35192a';
const SKINS = ['#ffd2a6', '#b9764a', '#e3a877', '#8a5434', '#f7c9a0'];
const COATS = ['#2f8fd0', RED, '#ffb02e', '#8655c4', '#2a9d8f', '#ff7fae', '#f4f1ea'];
const HAIR = ['#3d2a26', '#c4622a', '#eceaf5', '#e9b949'];

/** @type {((hair: string, coat: string) => string)[]} */
const HEADS = [
  (_, coat) => dome(coat, 0, -41, 12) + oval('#fff', 0, -55, 4) + line('#fff', 4, 'M-11-41h22'),
  () =>
    oval('#fff', -7, -54, 7) + oval('#fff', 7, -54, 7) + oval('#fff', 0, -58, 8) + shape('#e6e2ee', 'M-10-43v-8h20v8z'),
  (hair) => oval(hair, 0, -52, 6) + shape(hair, 'M-13-35q-1-15 13-15t13 15q-9-2-13-9-4 7-13 9z'),
  () => dome('#e9b949', 0, -43, 10) + line('#d9a02e', 4, 'M-17-43h34') + line(RED, 2.5, 'M-8-46h16'),
  (hair) => oval(hair, -14, -36, 5) + oval(hair, 14, -36, 5) + shape(hair, 'M-12-38q0-12 12-12t12 12q-14-1-17-6z'),
  (hair, coat) => shape(hair, 'M-11-33q11 8 22 0Q10-19 0-19t-11-14z') + shape(coat, 'M-13-42L2-63l11 21z'),
];

/**
 * Who lives by a piece. No two look alike.
 * @param {number} island
 * @param {number} place
 */
export function villager(island, place) {
  const nth = (island - 1) * 7 + place;
  const [skin, hair] = [SKINS[nth % SKINS.length], HAIR[nth % HAIR.length]];
  const coat = COATS[(place + 2 * island) % COATS.length];
  const body = [
    oval('#0003', 0, 0, 12, 3),
    line(DARK_WOOD, 5, 'M-4-8v6M4-8v6'),
    line(coat, 5, 'M-7-22l-6 9'),
    moving('wave', 7, -22, line(coat, 5, 'M0 0l8-5'), oval(skin, 10, -7, 3)),
    shape(coat, 'M-11-6q0-20 11-21T11-6z') + shade('M4-6q2-14-4-21Q11-26 11-6z'),
    oval(skin, 0, -36, 12),
    HEADS[(place + island - 1) % HEADS.length](hair, coat),
    `<g class="isle-eyes">${oval(INK, -4.5, -36, 1.6, 2)}${oval(INK, 4.5, -36, 1.6, 2)}</g>`,
    oval('#ff6a6a66', -8, -32, 2.4) + oval('#ff6a6a66', 8, -32, 2.4) + line(INK, 1.3, 'M-3-31q3 3 6 0'),
  ];
  return figure('isle-villager', '-22 -68 44 72', body.join(''));
}

/** The explorer from hat to boots, and the boat that she crosses the sea in. */
export function heroFigure() {
  /** @type {(motion: string, x: number) => string} */
  const leg = (motion, x) =>
    moving(motion, x, 0, line(INK, 15, 'M0 0v18'), line('#d9a066', 11, 'M0 0v14'), oval('#7a4a22', 1, 22, 10, 6));
  const legs = figure(
    'isle-legs',
    '-50 -4 100 34',
    oval('#0004', 0, 25, 30, 6) + leg('stride', -11) + leg('stride isle-late', 11),
  );
  const hull = shape('#c4502e', 'M-66-16H66Q56 22 30 22h-60Q-56 22-66-16z') + line('#fff3d6', 6, 'M-58-6H58');
  const boat = figure('isle-boat', '-75 -20 150 52', hull + line('#fffc', 5, 'M-70 20q35 14 70 4 35 10 70-4'));
  return make('span', { className: 'isle-walker' }, legs, character('explorer'), boat);
}
