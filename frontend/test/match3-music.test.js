import './page.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tonesOf } from '../src/core/stage/music.js';
import { THEMES } from '../src/games/match3/music/themes.js';

test('each island has a melody of its own, of sixteen bars, in which every other voice comes round evenly', () => {
  assert.equal(new Set(THEMES.map(({ voices }) => voices[0].notes)).size, 5);
  for (const theme of THEMES) {
    const [melody, ...others] = tonesOf(theme).map((beats) => beats.length);
    assert.ok([6, 8].includes(melody / 16), `${melody} beats`);
    for (const beats of others) assert.equal(melody % beats, 0);
  }
});

test('a theme fits among the kept sounds with room for the effects, and every note has a pitch', () => {
  for (const theme of THEMES) {
    const tones = tonesOf(theme).flat(2);
    assert.ok(new Set(tones.map(({ notes }) => JSON.stringify(notes))).size <= 110);
    assert.ok(tones.flatMap(({ notes }) => notes).every(({ hz }) => hz > 60 && hz < 12_000));
  }
});
