import './page.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Recent } from '../src/core/stage/recent.js';
import { SAMPLE_RATE, synthesize } from '../src/core/stage/synth.js';

const between = (samples, fromMs, toMs) => samples.subarray((fromMs * SAMPLE_RATE) / 1000, (toMs * SAMPLE_RATE) / 1000);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const turnsIn = (samples) => samples.filter((sample, index) => sample < 0 && samples[index + 1] >= 0).length;
const assertNear = (value, wanted, margin) => assert.ok(Math.abs(value - wanted) <= margin, `${value} for ${wanted}`);

test('every wave has its pitch, waits its delay, reaches its gain and fades', () => {
  for (const wave of ['sine', 'triangle', 'sawtooth', 'square']) {
    const samples = synthesize([{ hz: 1000, ms: 500, wave, gain: 0.5, delayMs: 100 }]);
    assert.equal(samples.length, 0.6 * SAMPLE_RATE);
    assert.equal(peakOf(between(samples, 0, 100)), 0);
    assertNear(turnsIn(samples), 500, 1);
    assertNear(peakOf(samples), 0.45, 0.05);
    assert.ok(peakOf(between(samples, 590, 600)) < 0.001);
  }
});

test('a pitch slides by equal intervals', () => {
  assertNear(turnsIn(between(synthesize([{ hz: 500, toHz: 8000, ms: 1000 }]), 490, 510)), 40, 1);
});

test('noise lies round its pitch', () => {
  const turnsAt = (hz) => turnsIn(synthesize([{ hz, ms: 1000, wave: 'noise' }]));
  assert.ok(turnsAt(5000) > 2 * turnsAt(200));
});

test('notes add up', () => {
  const note = { hz: 440, ms: 100 };
  assertNear(peakOf(synthesize([note, note])), 2 * peakOf(synthesize([note])), 1e-6);
});

test('what was asked for longest ago is made again', () => {
  const recent = new Recent(2);
  const made = [];
  for (const key of 'abacab') recent.get(key, () => made.push(key));
  assert.deepEqual(made, [...'abcb']);
});

test('a sound is rendered once, and a thirteenth voice stops the one that is nearest its end', async () => {
  const sources = [];
  class Node {
    gain = {};
    connect = (next) => next;
  }
  class AudioContext {
    state = 'running';
    currentTime = 0;
    createDynamicsCompressor = () => new Node();
    createGain = () => new Node();
    destination = new Node();
  }
  window.AudioContext = AudioContext;
  globalThis.navigator ??= {};
  Object.assign(globalThis, {
    AudioContext,
    GainNode: Node,
    WaveShaperNode: Node,
    AudioBuffer: class {
      constructor({ length, sampleRate }) {
        this.duration = length / sampleRate;
        this.getChannelData = () => new Float32Array(length);
      }
    },
    AudioBufferSourceNode: class extends Node {
      constructor(_context, { buffer }) {
        super();
        Object.assign(this, { buffer, start: () => sources.push(this), stop: () => (this.isStopped = true) });
      }
    },
  });
  const { playEffect, startAudio } = await import('../src/core/stage/sound.js');
  startAudio();

  for (let voice = 0; voice < 13; voice++) playEffect({ hz: 440, ms: voice === 5 ? 50 : 200 });

  assert.equal(new Set(sources.map(({ buffer }) => buffer)).size, 2);
  assert.deepEqual(
    sources.filter(({ isStopped }) => isStopped),
    [sources[5]],
  );
});
