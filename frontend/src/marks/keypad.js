/**
 * The cell of a 3x3 grid that a digit stands for, or null. A numeric keypad has its 7 at the top left.
 * @param {KeyboardEvent} event
 */
export function cellOfDigit({ key, code }) {
  const digits = code.startsWith('Numpad') ? '789456123' : '123456789';
  return key.length === 1 && digits.includes(key) ? digits.indexOf(key) : null;
}
