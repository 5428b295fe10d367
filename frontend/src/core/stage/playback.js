/** The time that animations and stopwatches go by. A replay speeds it up, stops it and sets it back. */
export const playback = {
  rate: 1,
  /** Milliseconds since any fixed moment. */
  now: () => performance.now(),
};
