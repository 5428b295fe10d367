import { paintSprite } from '../../../core/stage/stage.js';
import { paintBackdrop, paintGround } from '../art/scenery.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Level } from '../level.js' */
/** @import { PaneCamera } from '../view/pane.js' */

/** The far hills are scaled so that a pane's sky is this high in their own pixels, and is never empty. */
const SKY_HEIGHT = 470;

/** @param {PaneCamera} camera */
export const hillSizeIn = ({ baseline, pane, look }) => (baseline - pane.top) / look.scale / SKY_HEIGHT;

/** The sky, hills and ground of a camera that never moves, painted once. */
export class Vista {
  constructor() {
    /** @type {{ key: string, sprite: HTMLCanvasElement, top: number, horizon: number } | null} in canvas pixels */
    this.painted = null;
  }

  /**
   * @param {PaneCamera} camera
   * @param {Level} level
   * @param {boolean} night
   * @param {number} density canvas pixels a CSS pixel
   */
  prepare(camera, level, night, density) {
    const { view, look, pane } = camera;
    const key = [...Object.values(view), look.scale, level.background, level.ground, night, density].join();
    if (key === this.painted?.key) return;
    const sprite = paintSprite(view.right - view.left, view.bottom - view.top, look.scale * density, (pen) => {
      pen.translate(-(view.left + view.right) / 2, -(view.top + view.bottom) / 2);
      paintBackdrop(pen, level, view, 0, night, { size: hillSizeIn(camera) });
      paintGround(pen, level, view, night);
    });
    const [top, horizon] = [pane.top, pane.baseline - pane.top].map((y) => Math.round(y * density));
    this.painted = { key, sprite, top, horizon };
  }

  /**
   * Copies it pixel for pixel, whatever the pen's transform.
   * @param {Pen} pen
   * @param {'sky' | 'earth'} part
   */
  draw(pen, part) {
    if (!this.painted) return;
    const { sprite, top, horizon } = this.painted;
    const [from, height] = part === 'sky' ? [0, horizon] : [horizon, sprite.height - horizon];
    pen.save();
    pen.resetTransform();
    pen.drawImage(sprite, 0, from, sprite.width, height, 0, top + from, sprite.width, height);
    pen.restore();
  }
}
