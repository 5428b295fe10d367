import { paintAir, paintGust } from '../../../games/slingshot/art/air.js';
import { fill, line, oval, posed } from '../../../games/slingshot/art/brush.js';
import { paintBackdrop, paintGround } from '../../../games/slingshot/art/scenery.js';
import { paintSling } from '../../../games/slingshot/art/sling.js';
import { STAGE_HEIGHT } from '../../../games/slingshot/level.js';
import { isNight } from '../../../games/slingshot/view/night.js';
import { Viewport } from '../../../games/slingshot/view/viewport.js';
import { handlesOf } from './handles.js';
import { frameOf, isBlock, isGust, isPig, itemsOf } from './pieces.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Box } from '../../../games/slingshot/art/scenery.js' */
/** @import { Draft } from './draft.js' */
/** @import { Item } from './pieces.js' */

const CHOSEN = '#1b62c9';
const GUIDE = '#e8267c';
const GRID_LINES = 40;

/** @param {Box} box */
const outlineOf = ({ left, right, top, bottom }) => `M${left} ${top}H${right}V${bottom}H${left}z`;

/** The editor's canvas. It draws a frame only when something has changed. */
export class Bench {
  /**
   * @param {HTMLElement} container
   * @param {Draft} draft
   */
  constructor(container, draft) {
    this.draft = draft;
    this.snaps = true;
    /** @type {Item | null} where the armed piece would go */
    this.ghost = null;
    /** @type {Box | null} */
    this.marquee = null;
    /** @type {{ x?: number, y?: number }} */
    this.guides = {};
    this.isSteered = false;
    this.viewport = new Viewport(container, { draw: (pen) => this.draw(pen), resized: () => this.refit() });
    this.camera = this.viewport.camera;
    this.camera.level = draft.level;
  }

  refit() {
    const { camera } = this;
    camera.jump(this.isSteered ? camera.look : { x: 0, lift: 0, scale: camera.wholeScale });
  }

  refresh() {
    this.camera.level = this.draft.level;
    this.refit();
    this.viewport.stage.redraw();
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { level, chosen } = this.draft;
    const { view } = this.camera;
    const pixel = 1 / this.camera.look.scale;
    this.viewport.enterLevel(pen);
    paintBackdrop(pen, level, view, 0, isNight());
    paintAir(pen, level, view);
    if (this.snaps) this.drawGrid(pen, pixel);
    for (const item of itemsOf(level)) this.drawItem(pen, item);
    paintGround(pen, level, view, isNight());

    pen.fillStyle = 'rgba(30,20,30,0.22)';
    pen.fill(
      new Path2D(outlineOf(view) + outlineOf({ left: 0, right: level.width, top: 0, bottom: STAGE_HEIGHT })),
      'evenodd',
    );
    pen.globalAlpha = 0.55;
    if (this.ghost) this.drawItem(pen, this.ghost);
    pen.globalAlpha = 1;

    const { x, y } = this.guides;
    if (x !== undefined) line(pen, `M${x} ${view.top}V${view.bottom}`, pixel, GUIDE);
    if (y !== undefined) line(pen, `M${view.left} ${y}H${view.right}`, pixel, GUIDE);
    for (const item of chosen) {
      const { w, h, ...pose } = frameOf(item);
      const outline = outlineOf({ left: -w / 2 - 2, right: w / 2 + 2, top: -h / 2 - 2, bottom: h / 2 + 2 });
      posed(pen, pose, () => {
        line(pen, outline, 5 * pixel, '#ffffff');
        line(pen, outline, 2.5 * pixel, CHOSEN);
      });
    }
    if (chosen.length === 1) this.drawHandles(pen, chosen[0], pixel);
    if (!this.marquee) return;
    fill(pen, outlineOf(this.marquee), 'rgba(27,98,201,0.15)');
    line(pen, outlineOf(this.marquee), 1.5 * pixel, CHOSEN);
  }

  /**
   * @param {Pen} pen
   * @param {number} pixel
   */
  drawGrid(pen, pixel) {
    const { width, ground } = this.draft.level;
    let lines = '';
    for (let x = 0; x <= width; x += GRID_LINES) lines += `M${x} 0V${ground}`;
    for (let y = ground; y >= 0; y -= GRID_LINES) lines += `M0 ${y}H${width}`;
    line(pen, lines, pixel, isNight() ? 'rgba(255,255,255,0.1)' : 'rgba(255,255,255,0.35)');
  }

  /**
   * @param {Pen} pen
   * @param {Item} item
   */
  drawItem(pen, item) {
    const { level } = this.draft;
    const { sprites } = this.viewport;
    if (isBlock(item)) posed(pen, item, () => sprites.block(pen, item, level.background));
    else if (isPig(item)) posed(pen, item, () => sprites.pig(pen, item));
    else if (isGust(item)) paintGust(pen, item);
    else paintSling(pen, level, { radius: 16, paint: () => sprites.bird(pen, level.birds[0], 'calm') });
  }

  /**
   * @param {Pen} pen
   * @param {Item} item
   * @param {number} pixel
   */
  drawHandles(pen, item, pixel) {
    for (const handle of handlesOf(item, 1 / pixel)) {
      posed(pen, { ...handle, angle: frameOf(item).angle }, () => {
        pen.scale(pixel, pixel);
        const shape = handle.turns ? oval(0, 0, 11) : 'M-6-6h12v12h-12z';
        fill(pen, shape, '#ffffff');
        line(pen, shape, 2, CHOSEN);
        if (handle.turns) line(pen, 'M5 1a5 5 0 1 1-2-5M4-7v3.5h-3.5', 1.6, CHOSEN);
      });
    }
  }
}
