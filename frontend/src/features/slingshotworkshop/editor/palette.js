import { t } from '../../../core/ui/texts.js';
import { paintGust } from '../../../games/slingshot/art/air.js';
import { paintBlock, paintPig } from '../../../games/slingshot/art/still.js';
import { glyph, painting, pictureButton } from '../../../games/slingshot/widgets.js';
import { frameOf, isBlock, isGust, isPig, kindOf } from './pieces.js';

/** @import { Block, Material, Shape } from '../../../games/slingshot/level.js' */
/** @import { Item } from './pieces.js' */

const ICON = 40;
const ORIGIN = { x: 0, y: 0 };

/** @type {(type: Material, w: number, h: number, shape?: Shape) => Block} */
const block = (type, w, h, shape) => ({ type, ...ORIGIN, w, h, ...(shape && { shape }) });

/** @type {Item[]} */
const STOCK = [
  { ...ORIGIN, r: 20, hp: 100, helmet: false },
  { ...ORIGIN, r: 20, hp: 100, helmet: true },
  .../** @type {const} */ (['wood', 'ice', 'stone']).flatMap((type) => [
    block(type, 20, 80),
    block(type, 120, 20),
    block(type, 40, 40),
  ]),
  block('wood', 120, 50, 'roof'),
  block('stone', 50, 50, 'round'),
  block('explosive', 40, 40),
  block('rock', 120, 80),
  block('rock', 120, 80, 'ramp-up'),
  { ...ORIGIN, w: 160, h: 160, ax: 0, ay: -1200 },
];

/** @param {Item} item */
export function nameOf(item) {
  const name = t(`slingshot.piece.${kindOf(item)}`);
  if (!isBlock(item) || item.type === 'explosive') return name;
  const lie = item.w > item.h * 2 ? 'beam' : item.h > item.w * 2 ? 'post' : 'box';
  return t(
    'slingshot.editor.piece',
    name,
    t(`slingshot.shape.${item.shape && item.shape !== 'box' ? item.shape : lie}`),
  );
}

/** @param {Item} item */
const iconOf = (item) =>
  painting(ICON, ICON, (pen) => {
    const { w, h } = frameOf(item);
    const scale = Math.min(0.7, (ICON - 4) / Math.max(w, h));
    pen.translate(ICON / 2, ICON / 2);
    if (isGust(item)) {
      pen.fillStyle = '#58b0ea';
      pen.fillRect(-16, -16, 32, 32);
      pen.scale(0.6, 0.6);
      return paintGust(pen, { ...item, w: 54, h: 54 }, 0.2);
    }
    pen.scale(scale, scale);
    if (isPig(item)) paintPig(pen, item);
    else if (isBlock(item)) paintBlock(pen, item);
  });

/** The pieces on offer. A pointer arms one, to be placed on the bench; a key or a second press drops it there. */
export class Palette {
  /**
   * @param {HTMLElement} container
   * @param {(item: Item) => void} drop
   */
  constructor(container, drop) {
    /** @type {Item | null} */
    this.armed = null;
    /** @type {Map<Item | null, HTMLButtonElement>} */
    this.buttons = new Map([
      [null, pictureButton(glyph('select'), t('slingshot.editor.select'), () => this.arm(null))],
    ]);
    for (const item of STOCK) {
      const pick = (/** @type {MouseEvent} */ { detail }) => {
        const dropsNow = detail === 0 || this.armed === item;
        this.arm(dropsNow ? null : item);
        if (dropsNow) drop({ ...item });
      };
      this.buttons.set(item, pictureButton(iconOf(item), nameOf(item), pick));
    }
    container.append(...this.buttons.values());
    this.arm(null);
  }

  /** @param {Item | null} armed */
  arm(armed) {
    this.armed = armed;
    for (const [item, button] of this.buttons) button.setAttribute('aria-pressed', String(item === armed));
  }
}
