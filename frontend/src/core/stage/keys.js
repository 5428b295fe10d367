/**
 * The Latin letter or digit that a key stands for, in lower case, and for any other key its name. A Russian layout types no Latin
 * letters, and AZERTY's top row no digits, so there the key's place decides.
 * @param {Pick<KeyboardEvent, 'key' | 'code'>} event
 */
export function keyOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const isPlaced = /^Digit\d$/.test(code) || (/^Key[A-Z]$/.test(code) && /^[\p{L}\p{M}]+$/u.test(key));
  return isPlaced ? code.slice(-1).toLowerCase() : key;
}
