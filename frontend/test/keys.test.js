import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyOf } from '../src/core/stage/keys.js';
import { cellOfDigit } from '../src/games/marks/keypad.js';

for (const [layout, key, code, meant] of [
  ['QWERTY with Shift', 'Z', 'KeyZ', 'z'],
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Russian', 'К', 'KeyR', 'r'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'ç', 'Digit9', '9'],
  ['AZERTY', ',', 'KeyM', ','],
  ['the keypad', '7', 'Numpad7', '7'],
  ['the keypad without Num Lock', 'ArrowUp', 'Numpad8', 'ArrowUp'],
]) {
  test(`${key} on ${layout} means ${meant}`, () => assert.equal(keyOf({ key, code }), meant));
}

test("AZERTY's top row picks cells from the top left, and a keypad by its shape", () => {
  assert.equal(cellOfDigit({ key: 'é', code: 'Digit2' }), 1);
  assert.equal(cellOfDigit({ key: '2', code: 'Numpad2' }), 7);
});
