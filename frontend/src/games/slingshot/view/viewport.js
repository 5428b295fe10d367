import { Stage } from '../../../core/stage/stage.js';
import { Camera, clamp } from './camera.js';
import { Sprites } from './sprites.js';

/** @import { Pen } from '../../../core/stage/stage.js' */

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
/** Finer than this cannot be seen in motion, and costs a phone its frame rate. */
const FINEST_DENSITY = 2;
/** In level pixels. */
const RETRO_PIXEL = 2.4;

export function isNight() {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : darkScheme.matches;
}

/** A canvas that fills its container, and looks at a level through a camera. Its logical pixels are CSS pixels. */
export class Viewport {
  /**
   * @param {HTMLElement} container
   * @param {{ draw: (pen: Pen) => void, resized: () => void }} owner
   */
  constructor(container, owner) {
    this.owner = owner;
    this.camera = new Camera();
    this.sprites = new Sprites();
    this.isRetro = false;
    this.stage = new Stage(container, this.camera.size, (pen) => owner.draw(pen));
    new ResizeObserver(() => this.fit()).observe(container);
    darkScheme.addEventListener('change', () => this.stage.redraw());
    new MutationObserver(() => this.stage.redraw()).observe(document.documentElement, {
      attributeFilter: ['data-theme'],
    });
  }

  /** Canvas pixels a level pixel. */
  get scale() {
    return this.camera.look.scale * this.stage.scale;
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
   */
  enterLevel(pen) {
    const { view, look } = this.camera;
    this.sprites.prepare(this.scale, this.isRetro);
    pen.imageSmoothingEnabled = !this.isRetro;
    pen.scale(look.scale, look.scale);
    pen.translate(-view.left, -view.top);
  }
}
