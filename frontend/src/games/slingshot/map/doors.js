import { t } from '../../../core/ui/texts.js';
import { paintBird } from '../art/birds.js';
import { fill, inked, posed } from '../art/brush.js';
import { paintPigBody } from '../art/pigs.js';
import { painting } from '../widgets.js';
import { block } from './props.js';

/** @import { Door } from '../../../core/doors/doors.js' */
/** @import { Prop } from './props.js' */

/** @param {Prop} paint within 40 of its origin */
const artOf = (paint) =>
  painting(66, 66, (pen) => {
    pen.transform(0.82, 0, 0, 0.82, 33, 33);
    paint(pen);
  });

/** @type {Prop} */
const calendar = (pen) => {
  inked(pen, 'M-30-28h60v62h-60z', '#fff6dc', 3);
  inked(pen, 'M-30-28h60v15h-60z', '#f2542d', 3);
  inked(pen, 'M-18-36h6v14h-6zM12-36h6v14h-6z', '#dfe5ee', 2.5);
  posed(pen, { x: 1, y: 14 }, () => paintBird(pen, 'plain', 'keen'));
};

/** @type {Prop} */
const hut = (pen) => {
  for (const x of [-27, 27]) block(pen, 'ice', [x, 15, 11, 44]);
  block(pen, 'wood', [0, -22, 76, 30], 'roof');
  posed(pen, { x: 0, y: 17 }, () => paintPigBody(pen, { r: 18, helmet: false }, 'smug'));
};

/** @type {Prop} */
const pencil = (pen) => {
  block(pen, 'stone', [-20, 20, 32, 32]);
  block(pen, 'wood', [-20, -10, 28, 28]);
  posed(pen, { x: 6, y: 36, angle: 20 }, () => {
    inked(pen, 'M0 0l-9-18h18z', '#ffe3b0', 2.5);
    inked(pen, 'M-9-18v-42h18v42z', '#ffc93c', 2.5);
    inked(pen, 'M-9-60v-6q9-9 18 0v6z', '#ff8aa1', 2.5);
    fill(pen, 'M0 0l-4-8h8zM2-20v-38h2v38z', '#6b4630');
  });
};

/** @returns {Door[]} */
export const doors = () => [
  {
    name: 'daily',
    label: t('slingshot.door.daily'),
    art: artOf(calendar),
    modes: ['daily'],
    href: '/play/slingshot/daily',
  },
  {
    name: 'workshop',
    label: t('slingshot.door.workshop'),
    art: artOf(hut),
    modes: ['community'],
    href: '/play/slingshot/levels',
  },
  {
    name: 'editor',
    label: t('slingshot.door.editor'),
    art: artOf(pencil),
    modes: ['practice'],
    href: '/play/slingshot/editor',
  },
];
