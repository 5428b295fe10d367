import { make } from '../ui/dom.js';

/** @import { Show } from './show.js' */

const PIECES = 44;
const FLIGHT_MS = 2400;

/**
 * Fires paper from both lower corners of the screen. The browser moves it, so it costs the game no frames.
 * @param {Show} show
 * @param {string[]} colours
 */
export function confetti(show, colours) {
  if (show.isSkipped) return;
  for (let index = 0; index < PIECES; index++) {
    const side = index % 2 === 0 ? 1 : -1;
    const piece = show.layer.appendChild(make('i', { className: 'confetti' }));
    piece.style.cssText = `left: ${50 - side * 52}%; background: ${colours[(index >> 1) % colours.length]}`;
    const [reach, height, turns] = [side * (10 + Math.random() * 70), 45 + Math.random() * 55, 2 + Math.random() * 4];
    /** @type {(share: number, y: number) => string} */
    const at = (share, y) => `translate(${reach * share}vw, ${y}vh) rotate3d(1, 0.6, 0.4, ${turns * share ** 3}turn)`;
    piece.animate(
      [
        { transform: at(0, 0), easing: 'cubic-bezier(0.1, 0.7, 0.4, 1)' },
        { transform: at(0.7, -height), offset: 0.3, easing: 'cubic-bezier(0.4, 0, 0.8, 0.8)' },
        { transform: at(1, 4) },
      ],
      { duration: FLIGHT_MS * (0.8 + Math.random() * 0.5), delay: Math.random() * 250 },
    ).onfinish = () => piece.remove();
  }
}
