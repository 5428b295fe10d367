// Evaluated in a page of match-3. Renders each theme through the site's own mixer, and returns its levels in dBFS.
async (assets) => {
  const load = (path) => import(`${assets}/${path}.js`);
  const { Mixer } = await load('core/stage/mixer');
  const { tonesOf } = await load('core/stage/music');
  const { volumes } = await load('core/stage/sound');
  const { THEMES } = await load('games/match3/music/themes');
  const { SOUNDS } = await load('games/match3/audio');
  const RATE = 48_000;
  const LAYERS = ['lift', 'soar', 'hurry', 'boss'];
  const decibels = (level) => Math.round(200 * Math.log10(level)) / 10;

  /** A swap with four cascades and a bomb. */
  function cascade(mixer, at) {
    mixer.playEffect(SOUNDS.swap(0), at);
    for (let step = 0; step < 5; step++) {
      mixer.playEffect(SOUNDS.pop(step), at + 0.25 + step * 0.5);
      mixer.playEffect(SOUNDS.land(0), at + 0.6 + step * 0.5);
    }
    mixer.playEffect(SOUNDS.bomb(0), at + 1.25);
  }

  /** Worse than any board: twelve of each effect in phase, and then all the effects at once. */
  function din(mixer) {
    const effects = Object.values(SOUNDS).map((notesOf) => notesOf(0));
    for (const [index, notes] of effects.entries()) {
      for (let copy = 0; copy < 12; copy++) mixer.playEffect(notes, 0.5 + index);
    }
    for (const notes of effects) mixer.playEffect(notes, 0.5 + effects.length);
  }

  async function render(score, { seconds, layers = [], levels = volumes, effects = () => {} }) {
    const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
    const mixer = new Mixer(context);
    mixer.music.gain.value = levels.music;
    mixer.effects.gain.value = levels.effects;
    for (const layer of layers) mixer.switchLayer(layer, true, 0);
    const voices = tonesOf(score);
    for (let beat = 0; beat * score.beatMs < seconds * 1000; beat++) {
      for (const tone of voices.flatMap((beats) => beats[beat % beats.length]))
        mixer.playTone(tone, (beat * score.beatMs) / 1000);
    }
    effects(mixer);
    const samples = (await context.startRendering()).getChannelData(0);
    let [peak, sum, clipped] = [0, 0, 0];
    for (const sample of samples) {
      peak = Math.max(peak, Math.abs(sample));
      sum += sample * sample;
      if (!(Math.abs(sample) < 1)) clipped++;
    }
    return { peak: decibels(peak), rms: decibels(Math.sqrt(sum / samples.length)), clipped };
  }

  const figures = [];
  for (const score of THEMES) {
    const loop = (tonesOf(score)[0].length * score.beatMs) / 1000;
    const seconds = loop / 4;
    const cascades = (mixer) => [0.5, 4].forEach((at) => cascade(mixer, at));
    figures.push({
      loop,
      whole: await render(score, { seconds: loop }),
      calm: await render(score, { seconds }),
      lift: await render(score, { seconds, layers: ['lift'] }),
      soar: await render(score, { seconds, layers: ['lift', 'soar'] }),
      hurry: await render(score, { seconds, layers: ['hurry'] }),
      boss: await render(score, { seconds, layers: ['boss'] }),
      all: await render(score, { seconds, layers: LAYERS }),
      play: await render(score, { seconds, layers: LAYERS, effects: cascades }),
      din: await render(score, {
        seconds: Object.keys(SOUNDS).length + 2,
        layers: LAYERS,
        levels: { music: 1, effects: 1 },
        effects: din,
      }),
    });
  }
  return JSON.stringify(figures);
}
