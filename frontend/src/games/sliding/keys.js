import { ARROWS, followKeys } from '../../core/stage/input.js';
import { keyOf } from '../../core/stage/keys.js';
import { preferences } from './preferences.js';

/** @type {Record<string, string | undefined>} by place on the keyboard, so that any layout has the same cluster */
const WASD = { KeyW: 'ArrowUp', KeyA: 'ArrowLeft', KeyS: 'ArrowDown', KeyD: 'ArrowRight' };

/**
 * @param {(direction: { rows: number, cols: number }) => void} push moves a tile into the blank
 * @param {Record<string, (() => void) | undefined>} shortcuts by key, in lower case
 */
export function startKeys(push, shortcuts) {
  followKeys(({ key, code, repeat, target }) => {
    const arrow = ARROWS[WASD[code] ?? key];
    if (arrow) {
      const sign = preferences.inverted ? -1 : 1;
      push({ rows: arrow.rows * sign, cols: arrow.cols * sign });
      return true;
    }
    const shortcut = shortcuts[keyOf({ key, code }).toLowerCase()];
    const pressesButton = key === ' ' && target instanceof Element && target.closest('button') !== null;
    if (!shortcut || pressesButton) return false;
    if (!repeat) shortcut();
    return true;
  });
}
