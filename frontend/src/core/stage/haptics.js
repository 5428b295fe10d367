import { prefersStillness } from './motion.js';

/** @param {...number} pattern ms of buzz and of rest, in turn */
function buzz(...pattern) {
  // A browser logs a complaint about a buzz before the first gesture.
  if (!prefersStillness() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** What a phone's motor adds to a moment, from the lightest to the heaviest. It is still under reduced motion. */
export const haptics = {
  tap: () => buzz(8),
  bump: () => buzz(20),
  thud: () => buzz(45),
  refused: () => buzz(15, 50, 15),
  won: () => buzz(25, 60, 25, 60, 70),
  lost: () => buzz(110),
};
