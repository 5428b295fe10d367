/** @import { Point } from '../types.js' */
/** @import { Viewport } from './viewport.js' */

/**
 * What a press has begun. Points are on the canvas, and may lie outside it.
 * @typedef {object} Drag
 * @property {(point: Point) => void} move
 * @property {() => void} end
 * @property {() => void} cancel
 * @property {boolean} [isFirm] a second finger does not turn it into a pinch
 */

/**
 * @typedef {object} GestureHandler
 * @property {(point: Point, event: PointerEvent) => Drag | null} press null leaves the gesture to the camera
 * @property {(point: Point | null) => void} hover
 * @property {() => void} click a press that was left to the camera, and did not move
 * @property {() => void} steered the camera was moved
 */

const CLICK_SLOP = 6;
const WHEEL_LINE = 32;

/**
 * Gives each press to the owner first. What it leaves pans the camera; two fingers and the wheel zoom it.
 * @param {Viewport} viewport
 * @param {GestureHandler} handler
 */
export function followGestures({ stage, camera }, handler) {
  const { canvas } = stage;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Drag | null} */
  let drag = null;
  let travelled = 0;

  function span() {
    const [one, other = one] = pointers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, gap: Math.hypot(one.x - other.x, one.y - other.y) };
  }

  function steered() {
    handler.steered();
    stage.redraw();
  }

  /** @param {'end' | 'cancel'} how */
  function finishDrag(how) {
    const finished = drag;
    drag = null;
    finished?.[how]();
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || drag?.isFirm || pointers.size === 2) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, stage.pointOf(event));
    travelled = pointers.size === 1 ? 0 : CLICK_SLOP;
    if (pointers.size === 1) drag = handler.press(stage.pointOf(event), event);
    else finishDrag('cancel');
  });

  canvas.addEventListener('pointermove', (event) => {
    const point = stage.pointOf(event);
    if (!pointers.has(event.pointerId)) return pointers.size === 0 && handler.hover(point);
    const before = span();
    pointers.set(event.pointerId, point);
    if (drag) return drag.move(point);
    const after = span();
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    if (travelled < CLICK_SLOP) return;
    camera.pan({ x: after.x - before.x, y: after.y - before.y });
    if (before.gap > 0 && after.gap > 0) camera.zoom(after.gap / before.gap, after);
    return steered();
  });

  canvas.addEventListener('pointerup', (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (drag) finishDrag('end');
    else if (travelled < CLICK_SLOP) handler.click();
  });
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId) && finishDrag('cancel'));
  canvas.addEventListener('pointerleave', () => handler.hover(null));
  canvas.addEventListener('contextmenu', (event) => pointers.size > 0 && event.preventDefault());

  // Only this keeps iOS from taking a touch that starts at the screen's edge for its back gesture.
  canvas.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), { passive: false });

  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    if (drag) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey || Math.abs(across) > Math.abs(down)) camera.pan({ x: -(across || down), y: 0 });
    else camera.zoom(Math.exp(-down / (event.ctrlKey ? 150 : 700)), stage.pointOf(event));
    steered();
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
