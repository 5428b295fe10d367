import { keyOf } from '../../core/stage/keys.js';

/**
 * The cell of a 3x3 grid that a digit stands for, or null. A numeric keypad has its 7 at the top left.
 * @param {KeyboardEvent} event
 */
export function cellOfDigit(event) {
  const digits = event.code.startsWith('Numpad') ? '789456123' : '123456789';
  const key = keyOf(event);
  return key.length === 1 && digits.includes(key) ? digits.indexOf(key) : null;
}
