const MOMENT_MS = 400;
const CONTROLS = 'button, a, dialog, .cover';
/** Controls whose meaning has just changed, or whose every press has a cost. */
const NOT_TWICE = '.asking, .costly';

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** Makes a control that has just appeared under a finger ignore it for a moment, and a double click too. */
export function ignoreSecondTaps() {
  /** @type {{ x: number, y: number, at: number, control: Element | null } | null} */
  let last = null;
  let isMouse = false;

  /** @param {MouseEvent} event */
  function isSecondTap({ target, timeStamp, detail }) {
    const control = controlOf(target);
    if (!last || !control || timeStamp - last.at > MOMENT_MS || (isMouse && detail === 1)) return false;
    const isInSamePlace = controlOf(document.elementFromPoint(last.x, last.y)) === control;
    return isInSamePlace && (control !== last.control || control.matches(NOT_TWICE));
  }

  /** @param {MouseEvent} event */
  function screen(event) {
    // A click by a key or a screen reader has a `detail` of 0.
    if (event.detail === 0) return;
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { x: event.clientX, y: event.clientY, at: event.timeStamp, control: controlOf(event.target) };
  }

  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    isMouse = pointerType === 'mouse';
  }

  window.addEventListener('pointerdown', notePointer, { capture: true });
  window.addEventListener('click', screen, { capture: true });
}
