import { doAhead } from './ahead.js';
import { playback } from './playback.js';
import { Timeline } from './timeline.js';

/** @typedef {CanvasRenderingContext2D} Pen */

/** In logical pixels. */
const OFF_STAGE = -100_000;

/** Tells the stages to redraw once a picture's lost pixels are restored. */
const restorations = new EventTarget();

/** A canvas of a fixed logical size, fitted to its container. It draws frames only while something moves. */
export class Stage {
  /**
   * @param {HTMLElement} container
   * @param {{ width: number, height: number }} size in logical pixels
   * @param {(pen: Pen) => void} draw
   */
  constructor(container, size, draw) {
    this.container = container;
    this.size = size;
    this.draw = draw;
    this.timeline = new Timeline(() => this.redraw());
    /** Holds the canvas and whatever must cover it exactly. */
    this.frame = container.appendChild(Object.assign(document.createElement('div'), { className: 'stage' }));
    this.canvas = this.frame.appendChild(document.createElement('canvas'));
    this.canvas.setAttribute('aria-hidden', 'true');
    this.pen = penOf(this.canvas);
    /** Device pixels per logical pixel. */
    this.scale = 0;
    /** @type {Map<string, HTMLCanvasElement>} */
    this.sprites = new Map();
    /** @type {number | null} canvas pixels a CSS pixel, if not the screen's own */
    this.density = null;
    /** @type {((ms: number) => boolean) | null} moves what has no fixed length, and says whether it goes on */
    this.drive = null;
    this.frameRequested = false;
    /** @type {number | null} null while asleep */
    this.lastFrameAt = null;
    new ResizeObserver(() => this.fit()).observe(container);
    window.addEventListener('resize', () => this.fit());
    document.addEventListener('visibilitychange', () => this.redraw());
    this.canvas.addEventListener('contextrestored', () => this.redraw());
    restorations.addEventListener('restored', () => {
      // A sprite may have been painted from that picture.
      this.sprites.clear();
      this.redraw();
    });
  }

  /** @param {{ width: number, height: number }} size */
  resize(size) {
    this.size = size;
    this.scale = 0;
    this.fit();
  }

  redraw() {
    // A hidden tab gets no frames, so its animations are finished without them.
    if (document.hidden) queueMicrotask(() => this.advance(Number.POSITIVE_INFINITY));
    if (this.frameRequested) return;
    this.frameRequested = true;
    requestAnimationFrame((now) => {
      const isMoving = this.advance((now - (this.lastFrameAt ?? now)) * playback.rate);
      this.paint();
      this.frameRequested = false;
      this.lastFrameAt = isMoving || this.timeline.isMoving ? now : null;
      if (this.lastFrameAt !== null) this.redraw();
    });
  }

  /**
   * @param {number} ms
   * @returns {boolean} whether what is driven goes on
   */
  advance(ms) {
    this.timeline.advance(ms);
    return this.drive?.(ms) ?? false;
  }

  /**
   * Draws a picture that is painted once, at the screen's resolution, centred on the pen's origin.
   * @param {string} name
   * @param {{ width: number, height: number }} size
   * @param {(pen: Pen) => void} paint gets a pen whose origin is the centre
   */
  stamp(name, { width, height }, paint) {
    let sprite = this.sprites.get(name);
    if (!sprite) {
      sprite = paintSprite(width, height, this.scale, paint);
      this.sprites.set(name, sprite);
    }
    this.pen.drawImage(sprite, -width / 2, -height / 2, width, height);
  }

  /**
   * Draws things once where nobody sees them, so that their sprites are painted before a busy frame needs them.
   * @param {((pen: Pen) => void)[]} drawings
   */
  rehearse(drawings) {
    const { pen } = this;
    doAhead(
      drawings.map((draw) => () => {
        if (this.scale === 0) return;
        pen.save();
        pen.translate(OFF_STAGE, 0);
        draw(pen);
        pen.restore();
      }),
    );
  }

  /** @param {{ clientX: number, clientY: number }} event */
  pointOf({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * this.size.width,
      y: ((clientY - box.top) / box.height) * this.size.height,
    };
  }

  fit() {
    const { width, height } = this.size;
    const zoom = Math.min(this.container.clientWidth / width, this.container.clientHeight / height);
    const scale = zoom * (this.density ?? devicePixelRatio);
    if (scale === this.scale || scale * Math.min(width, height) < 1) return;
    this.scale = scale;
    this.frame.style.width = `${width * zoom}px`;
    this.frame.style.height = `${height * zoom}px`;
    this.canvas.width = Math.round(width * scale);
    this.canvas.height = Math.round(height * scale);
    this.sprites.clear();
    this.paint();
  }

  paint() {
    if (this.scale === 0) return;
    const { pen, canvas, size } = this;
    pen.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
    pen.clearRect(0, 0, size.width, size.height);
    pen.save();
    this.draw(pen);
    pen.restore();
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} scale the sprite's pixels a unit of its width and height
 * @param {(pen: Pen) => void} paint gets a pen whose origin is the centre
 */
export function paintSprite(width, height, scale, paint) {
  const sprite = document.createElement('canvas');
  sprite.width = Math.ceil(width * scale);
  sprite.height = Math.ceil(height * scale);
  return keepPainted(sprite, (pen) => {
    pen.setTransform(sprite.width / width, 0, 0, sprite.height / height, sprite.width / 2, sprite.height / 2);
    paint(pen);
  });
}

/**
 * Paints a still canvas now, and again whenever the browser has lost its pixels, as it does with its graphics process.
 * @param {HTMLCanvasElement} canvas
 * @param {(pen: Pen) => void} paint
 */
export function keepPainted(canvas, paint) {
  paint(penOf(canvas));
  canvas.addEventListener('contextrestored', () => {
    paint(penOf(canvas));
    restorations.dispatchEvent(new Event('restored'));
  });
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('this browser has no 2D canvas');
  return pen;
}
