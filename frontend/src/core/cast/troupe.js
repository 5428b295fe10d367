import { prefersStillness } from '../stage/motion.js';
import { MOVES } from './moves.js';
import { drawing, styled } from './puppet.js';

/** @import { Character, Face } from './puppet.js' */

/** In less height than this, in CSS pixels, a face cannot be read. */
const LEAST_HEIGHT = 52;
const BLINK_EVERY_MS = 3400;
const SPACING = 190;

/** The characters who stand beside the board and follow the game. Between a blink and a hop they cost no frames. */
export class Troupe {
  /**
   * @param {HTMLElement} apron
   * @param {Character[]} characters
   */
  constructor(apron, characters) {
    const places = characters.map(
      (one, index) => `<g transform="translate(${(index - (characters.length - 1) / 2) * SPACING})">${one('calm')}</g>`,
    );
    const picture = drawing('-180 -135 360 145', places.join(''));
    this.puppets = Array.from(picture.querySelectorAll('.puppet'));
    this.hasRoom = false;
    styled.then(() => {
      new ResizeObserver(() => {
        this.hasRoom = apron.clientHeight >= LEAST_HEIGHT;
        if (!this.hasRoom) picture.remove();
        else if (!picture.isConnected) apron.append(picture);
      }).observe(apron);
    });
    let blinks = 0;
    setInterval(
      () => this.move(blinks++ % characters.length, '.eyes', { transform: ['none', 'scaleY(0.1)', 'none'] }, 180),
      BLINK_EVERY_MS,
    );
  }

  /** @param {Face[]} faces */
  wear(faces) {
    for (const [index, face] of faces.entries())
      if (this.puppets[index].getAttribute('data-face') !== face) this.puppets[index].setAttribute('data-face', face);
  }

  /** @param {number} index */
  hop(index) {
    this.move(index, '.puppet-body', MOVES.hop.frames, MOVES.hop.ms);
  }

  /**
   * @param {number} index
   * @param {string} part
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} ms
   */
  move(index, part, frames, ms) {
    if (this.hasRoom && !document.hidden && !prefersStillness())
      this.puppets[index].querySelector(part)?.animate(frames, ms);
  }
}
