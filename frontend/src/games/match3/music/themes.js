// Every theme is in a key that holds D, E, F sharp, A and B, which are the notes of the gems.

import { arrange, INSTRUMENTS } from './arrangement.js';

const { bass, flute, steel, musicBox, reed, horn, marimba, harp, pad } = INSTRUMENTS;

/** Flute and marimba in G major, for the modes outside the adventure. */
const PARLOUR = arrange({
  beatMs: 290,
  beats: 8,
  chords: 'G Em C D G Em Am D C D Bm Em C D G G',
  melody: [
    flute,
    `B4 . . D5 . . B4 A4 | G4 . . . . . E4 G4 | E4 . . G4 . . C5 B4 | A4 . . . . . . . |
     B4 . . D5 . . E5 D5 | B4 . . G4 . . A4 B4 | C5 . B4 . A4 . E4 . | F#4 . . A4 . . . . |
     E5 . . . G5 . E5 . | D5 . . A4 . . . . | D5 . . . F#5 . D5 . | B4 . . G4 . . A4 B4 |
     C5 . . E5 . . D5 C5 | A4 . . . F#4 . A4 . | G4 . . . . . . . | . . . . . . G4 A4`,
  ],
  backing: [
    [bass, '0 . . 2 . . 0 .', 2],
    [marimba, '3 . 2 4 . 2 3 .', 3],
  ],
});

/** A steel pan in D major, off the beat. */
const SHORE = arrange({
  beatMs: 250,
  beats: 8,
  chords: 'D G A D D G A D Bm G D A G A D D',
  melody: [
    steel,
    `F#5 . A5 F#5 . D5 . E5 | G5 . B5 G5 . D5 . . | E5 . A5 E5 . C#5 D5 E5 | F#5 . . D5 . . . . |
     F#5 . A5 F#5 . D5 . E5 | G5 . B5 G5 . B5 A5 G5 | E5 . . A4 . C#5 . E5 | D5 . . . . . . . |
     B5 . . F#5 . . D5 F#5 | G5 . . D5 . . B4 D5 | A5 . . F#5 . D5 E5 F#5 | E5 . . . . A4 C#5 E5 |
     G5 G5 . G5 . F#5 E5 D5 | E5 E5 . E5 . F#5 G5 E5 | D5 . . A4 . . D5 . | . . . . . . D5 E5`,
  ],
  backing: [
    [bass, '0 . . 1 . . 2 .', 2],
    [marimba, '. 1+2 . 1+2 . 1+2 3 1+2', 3],
  ],
});

/** A music box's waltz in B minor. */
const PEAKS = arrange({
  beatMs: 300,
  beats: 6,
  chords: 'Bm G D A Bm G Em F#m G D Em Bm G A Bm Bm',
  melody: [
    musicBox,
    `F#5 . B5 . D6 . | B5 . . . G5 . | A5 . F#5 . D5 F#5 | E5 . . . . . |
     F#5 . B5 . D6 . | D6 . . E6 D6 B5 | G5 . B5 . E5 . | F#5 . . . . . |
     D6 . . B5 G5 B5 | A5 . . F#5 D5 F#5 | G5 . . F#5 E5 G5 | F#5 . . . D5 . |
     B4 . D5 . G5 . | E5 . . D5 C#5 . | B4 . . . . . | . . . . D5 E5`,
  ],
  backing: [
    [bass, '0 . . . . .', 2],
    [harp, '. . 1+2 . 2+3 .', 3],
    [pad, '0+2 . . . . .', 3],
  ],
});

/** A reed pipe over a harp, in E dorian. */
const RUINS = arrange({
  beatMs: 320,
  beats: 8,
  chords: 'Em A Em D Em A Bm Em G D A Em G A Em Em',
  melody: [
    reed,
    `E4 . . B4 . . A4 B4 | C#5 . . . A4 . . . | B4 . . G4 . F#4 E4 G4 | F#4 . . . D4 . . . |
     E4 . . B4 . . D5 B4 | C#5 . E5 . C#5 . A4 . | B4 . . F#4 . A4 G4 F#4 | E4 . . . . . . . |
     D5 . . . B4 . D5 E5 | F#5 . . E5 D5 . A4 . | C#5 . . . E5 D5 C#5 A4 | B4 . . . . . G4 A4 |
     B4 . . D5 . . B4 G4 | A4 . . C#5 . . A4 F#4 | E4 . . . . . . . | . . . . . . . D4`,
  ],
  backing: [
    [bass, '0 . . . . . 2 .', 2],
    [harp, '0 2 3 4 . 3 2 .', 3],
  ],
});

/** Horns on the march, in F sharp phrygian. */
const CITADEL = arrange({
  beatMs: 235,
  beats: 8,
  chords: 'F#m F#m G F#m F#m D Em F#m Bm G D A Bm G F#m F#m',
  melody: [
    horn,
    `F#4 . . F#4 C#5 . . . | A4 . B4 A4 F#4 . . . | G4 . . G4 D5 . B4 . | C#5 . . . . . . . |
     F#4 . . F#4 C#5 . . . | D5 . E5 D5 A4 . . . | B4 . . A4 G4 . E4 G4 | F#4 . . . . . . . |
     B4 . . D5 F#5 . . . | G5 . F#5 E5 D5 . B4 . | A4 . . D5 F#5 . . . | E5 . . D5 C#5 . A4 . |
     B4 . . C#5 D5 . F#5 . | G5 . . . D5 . B4 G4 | F#4 . . . . . . . | . . . . C#4 . E4 .`,
  ],
  backing: [
    [bass, '0 . 0 . 2 . 0 .', 2],
    [marimba, '. 2 . 2 3 2 . 2', 3],
    [pad, '1+2 . . . . . . .', 3],
  ],
});

/** By chapter. */
export const THEMES = [PARLOUR, SHORE, PEAKS, RUINS, CITADEL];
