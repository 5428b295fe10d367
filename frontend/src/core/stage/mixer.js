import { Recent } from './recent.js';
import { SAMPLE_RATE, synthesize } from './synth.js';

/** @import { Note } from './synth.js' */

/** More effects at once cannot be told apart. */
const MOST_VOICES = 12;
/** The time constants of a layer of music that comes in and goes out. */
const RISE_SECONDS = 0.08;
const FALL_SECONDS = 0.7;
/** Levels, where 1 is full scale. */
const KNEE = 0.8;
const CEILING = 0.95;
const HEADROOM = 2;
const CURVE_POINTS = 1025;

/** @type {Recent<AudioBuffer>} room for a game's effects and the notes of its tune, at about 100 KB each */
const buffers = new Recent(160);

/** @param {Note[]} notes */
export const bufferOf = (notes) =>
  buffers.get(JSON.stringify(notes), () => {
    const samples = synthesize(notes);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    return buffer;
  });

/**
 * A compressor lets the first milliseconds of a blast through. This rounds off what would then clip, and leaves the rest as it is.
 * @param {AudioNode} speaker
 */
function ceilingBefore(speaker) {
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, index) => {
    const level = HEADROOM * ((2 * index) / (CURVE_POINTS - 1) - 1);
    const over = Math.abs(level) - KNEE;
    return over <= 0 ? level : Math.sign(level) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
  });
  const input = new GainNode(speaker.context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(speaker.context, { curve })).connect(speaker);
  return input;
}

/** The way from a sound to the speaker. Times are seconds on its context's clock, so it can also render offline. */
export class Mixer {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    const limiter = context.createDynamicsCompressor();
    limiter.connect(ceilingBefore(context.destination));
    this.effects = context.createGain();
    this.music = context.createGain();
    this.effects.connect(limiter);
    this.music.connect(limiter);
    /** @type {{ source: AudioBufferSourceNode, endsAt: number }[]} */
    this.voices = [];
    /** @type {Map<string, { level: GainNode, isOn: boolean }>} */
    this.layers = new Map();
  }

  /**
   * @param {Note[]} notes
   * @param {number} at
   * @param {{ rate?: number, loudness?: number }} [variation]
   */
  playEffect(notes, at, { rate = 1, loudness = 1 } = {}) {
    const buffer = bufferOf(notes);
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: rate });
    const level = loudness === 1 ? source : source.connect(new GainNode(this.context, { gain: loudness }));
    level.connect(this.effects);
    source.start(at);
    this.voices = this.voices.filter(({ endsAt }) => endsAt > at).sort((a, b) => a.endsAt - b.endsAt);
    // Every sound fades, so the one nearest its end is missed least.
    if (this.voices.length >= MOST_VOICES) this.voices.shift()?.source.stop(at);
    this.voices.push({ source, endsAt: at + buffer.duration / rate });
  }

  /**
   * @param {{ notes: Note[], layer?: string }} tone
   * @param {number} at
   */
  playTone({ notes, layer }, at) {
    const source = new AudioBufferSourceNode(this.context, { buffer: bufferOf(notes) });
    source.connect(layer ? this.layerOf(layer).level : this.music);
    source.start(at);
  }

  /**
   * A layer plays on in silence while it is off, so that it comes in at once and in time.
   * @param {string} name
   * @param {boolean} isOn
   * @param {number} at
   */
  switchLayer(name, isOn, at) {
    const layer = this.layerOf(name);
    if (layer.isOn !== isOn) layer.level.gain.setTargetAtTime(isOn ? 1 : 0, at, isOn ? RISE_SECONDS : FALL_SECONDS);
    layer.isOn = isOn;
  }

  /** @param {string} name */
  layerOf(name) {
    let layer = this.layers.get(name);
    if (!layer) {
      layer = { level: new GainNode(this.context, { gain: 0 }), isOn: false };
      layer.level.connect(this.music);
      this.layers.set(name, layer);
    }
    return layer;
  }
}
