import { chime } from '../../../core/stage/cues.js';
import { playMusic } from '../../../core/stage/music.js';
import { audioTime, playVaried, setVolumes } from '../../../core/stage/sound.js';
import { t } from '../../../core/ui/texts.js';

/** @import { Tune } from '../../../core/stage/music.js' */
/** @import { Scene } from './scenes.js' */

/** @type {Tune} an easy strut, for while people come in and read the table */
const STROLL = {
  beatMs: 270,
  voices: [
    {
      wave: 'sine',
      gain: 0.2,
      ms: 420,
      notes: 'C3 . G2 . C3 . E3 . A2 . E2 . A2 . C3 . F2 . C3 . F2 . A2 . G2 . D3 . G2 . B2 .',
    },
    {
      wave: 'triangle',
      gain: 0.04,
      ms: 200,
      notes: `. E4+G4 . E4+G4 . E4+G4 . E4+G4 . E4+A4 . E4+A4 . E4+A4 . E4+A4
              . F4+A4 . F4+A4 . F4+A4 . F4+A4 . D4+G4 . D4+G4 . F4+G4 . F4+G4`,
    },
    {
      wave: 'sine',
      gain: 0.09,
      ms: 600,
      notes: `E5 . G5 E5 . C5 D5 E5 . . C5 . A4 . . . A4 C5 F5 . E5 . C5 . D5 . . B4 G4 . . .
              G5 . E5 G5 . A5 G5 E5 . . A5 . E5 . C5 . D5 . F5 . A5 G5 F5 . D5 . B4 . C5 . . .`,
    },
  ],
};

/** @type {Tune} a ticking pulse in a minor key, which leaves room for the games */
const CHASE = {
  beatMs: 210,
  voices: [
    {
      wave: 'triangle',
      gain: 0.17,
      ms: 190,
      notes: 'A2 . A2 A3 . A2 G2 . F2 . F2 F3 . F2 G2 . D2 . D2 D3 . D2 F2 . E2 . E2 E3 . E2 G#2 .',
    },
    { wave: 'noise', gain: 0.05, ms: 40, notes: '. C8 . C8 . C8 C8 C8' },
    {
      wave: 'sine',
      gain: 0.06,
      ms: 500,
      notes: `E5 . . C5 . . A4 . C5 . . A4 . . F4 . F5 . . D5 . . A4 . B4 . . E5 . . . .
              . . . . . . . . . . . . . . . . A5 . F5 . D5 . F5 . E5 . B4 . G#4 . . .`,
    },
  ],
};

/** @type {Partial<Record<Scene, [string, number]>>} the notes that ring a scene in, and the milliseconds between them */
const FANFARES = {
  play: ['E5 G5 C6', 70],
  break: ['G5 E5 G5 C6', 130],
  podium: ['G4 G4 G4 C5 E5 G5 E5 G5 C6 E6 G6', 150],
};

/**
 * @param {Scene} scene
 * @param {boolean} hasJustBegun and was not there when the page opened
 */
export function playScene(scene, hasJustBegun) {
  const fanfare = FANFARES[scene];
  if (hasJustBegun && fanfare) chime(...fanfare);
  playMusic(scene === 'play' || scene === 'countdown' ? CHASE : STROLL);
}

/** Somebody has joined. */
export const pop = () => playVaried([{ hz: 420, toHz: 900, ms: 130, gain: 0.35 }], { rate: 0.85 + Math.random() / 2 });

/** A browser plays nothing before the first click, so until then this offers to turn the sound on. */
export function soundAction() {
  const isOn = audioTime() !== null;
  return { label: t(isOn ? 'party.sound.off' : 'party.sound.on'), run: () => setVolumes({ muted: isOn }) };
}
