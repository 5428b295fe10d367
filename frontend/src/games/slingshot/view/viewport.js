import { Stage } from '../../../core/stage/stage.js';
import { Camera, clamp } from './camera.js';
import { followTheme } from './night.js';
import { Sprites } from './sprites.js';

/** @import { Pen } from '../../../core/stage/stage.js' */

/** Finer than this cannot be seen in motion, and costs a phone its frame rate. */
const FINEST_DENSITY = 2;
/** In level pixels. */
const RETRO_PIXEL = 2.4;

/** A canvas that fills its container, and looks at a level through a camera. Its logical pixels are CSS pixels. */
export class Viewport {
  /**
   * @param {HTMLElement} container
   * @param {{ draw: (pen: Pen) => void, resized: () => void }} owner
   * @param {Camera} [camera]
   */
  constructor(container, owner, camera = new Camera()) {
    this.owner = owner;
    this.camera = camera;
    this.sprites = new Sprites();
    this.isRetro = false;
    this.stage = new Stage(container, this.camera.size, (pen) => owner.draw(pen));
    new ResizeObserver(() => this.fit()).observe(container);
    followTheme(() => this.stage.redraw());
  }

  /**
   * Canvas pixels a level pixel.
   * @param {Camera} camera
   */
  scaleOf({ look }) {
    return look.scale * this.stage.scale;
  }

  /** @param {boolean} isRetro */
  setRetro(isRetro) {
    this.isRetro = isRetro;
    this.stage.frame.classList.toggle('sg-retro', isRetro);
    this.fit();
  }

  fit() {
    const { stage, camera } = this;
    const { clientWidth: width, clientHeight: height } = stage.container;
    if (width * height === 0) return;
    camera.size = { width, height };
    this.owner.resized();
    const retroDensity = 1 / clamp(Math.round(RETRO_PIXEL * camera.usualScale), 2, 8);
    stage.density = this.isRetro ? retroDensity : Math.min(FINEST_DENSITY, devicePixelRatio);
    stage.resize(camera.size);
  }

  /**
   * From here on the pen draws in level pixels.
   * @param {Pen} pen
   * @param {Camera} [camera]
   * @param {number} [detail] the camera's scale that the sprites are painted for
   */
  enterLevel(pen, camera = this.camera, detail = camera.look.scale) {
    const corner = camera.toLevel({ x: 0, y: 0 });
    this.sharpenFor(detail);
    pen.imageSmoothingEnabled = !this.isRetro;
    pen.scale(camera.look.scale, camera.look.scale);
    pen.translate(-corner.x, -corner.y);
  }

  /** @param {number} scale CSS pixels a level pixel */
  sharpenFor(scale) {
    this.sprites.prepare(scale * this.stage.scale, this.isRetro);
  }
}
