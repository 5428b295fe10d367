/** @import { Stage } from './stage.js' */

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} PointerHandlers
 * @property {(point: Point) => void} [hover] a mouse or pen moves with nothing pressed
 * @property {(point: Point) => void} [press]
 * @property {(point: Point) => void} [drag] goes on outside the canvas
 * @property {(point: Point) => void} [release]
 * @property {() => void} [leave] the pointer is gone, or the browser took the gesture
 */

/**
 * Follows one mouse, pen or finger at a time, in the stage's logical pixels.
 * @param {Stage} stage
 * @param {PointerHandlers} handlers
 */
export function followPointer(stage, handlers) {
  const { canvas } = stage;
  /** @type {number | null} */
  let pressed = null;
  canvas.addEventListener('pointerdown', (event) => {
    if (pressed !== null || event.button !== 0) return;
    pressed = event.pointerId;
    canvas.setPointerCapture(pressed);
    handlers.press?.(stage.pointOf(event));
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.pointerId === pressed) handlers.drag?.(stage.pointOf(event));
    else if (pressed === null && event.pointerType !== 'touch') handlers.hover?.(stage.pointOf(event));
  });
  canvas.addEventListener('pointerup', (event) => {
    if (event.pointerId !== pressed) return;
    pressed = null;
    handlers.release?.(stage.pointOf(event));
  });
  canvas.addEventListener('pointercancel', (event) => {
    if (event.pointerId !== pressed) return;
    pressed = null;
    handlers.leave?.();
  });
  canvas.addEventListener('pointerleave', () => pressed === null && handlers.leave?.());
}

/**
 * Listens to the keys of the whole page, but for those meant for a field, a dialog or the browser.
 * @param {(event: KeyboardEvent) => boolean} handle returns whether it used the key
 */
export function followKeys(handle) {
  document.addEventListener('keydown', (event) => {
    const isTyped = event.target instanceof Element && event.target.closest('input, select, textarea');
    const elsewhere = isTyped || document.querySelector('dialog[open]');
    if (elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (handle(event)) event.preventDefault();
  });
}

/** @type {Record<string, { rows: number, cols: number } | undefined>} */
export const ARROWS = {
  ArrowUp: { rows: -1, cols: 0 },
  ArrowDown: { rows: 1, cols: 0 },
  ArrowLeft: { rows: 0, cols: -1 },
  ArrowRight: { rows: 0, cols: 1 },
};
