import { playEffect } from '../stage/sound.js';
import { make, setText } from '../ui/dom.js';
import { formatCountdown, formatSpan } from '../ui/texts.js';

/** @import { Snapshot } from '../net/wire.js' */

const LOW_MS = 10_000;
const HOUR_MS = 3_600_000;

/**
 * A seat's time as the server will count it, before its allowance for lag.
 * @param {Snapshot} state
 * @param {number} seat
 * @param {number} now on the server's clock
 * @param {number | null} turn as the server has confirmed it
 */
function timeLeft({ clocks, moves, idleSince }, seat, now, turn) {
  const isRunning = turn === seat && !moves.includes(0);
  return { isRunning, ms: Math.max(0, (clocks?.leftMs[seat] ?? 0) - (isRunning ? Math.max(0, now - idleSince) : 0)) };
}

/** One player's clock. It shows tenths when it is low, and then ticks each second if it is the viewer's own. */
export class Clock {
  constructor() {
    this.element = make('span', { className: 'clock', hidden: true });
    this.element.setAttribute('role', 'timer');
    this.tickedAt = 0;
  }

  /**
   * @param {Snapshot} state
   * @param {number} seat
   * @param {number} now
   * @param {number | null} turn
   * @returns {number} in how many milliseconds it will show something else
   */
  show(state, seat, now, turn) {
    const { element } = this;
    element.hidden = !state.clocks || (state.clocks.perMoveMs !== undefined && state.status === 'over');
    if (!state.clocks) return Number.POSITIVE_INFINITY;
    const { ms, isRunning } = timeLeft(state, seat, now, turn);
    const isLow = ms < LOW_MS;
    const time = state.clocks.perMoveMs && ms >= HOUR_MS ? formatSpan(ms) : formatCountdown(ms - 999);
    setText(element, isLow ? `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}` : time);
    element.classList.toggle('running', isRunning);
    element.classList.toggle('low', isLow);
    if (!isRunning || ms === 0) return Number.POSITIVE_INFINITY;
    const second = Math.ceil(ms / 1000);
    if (isLow && seat === state.seat && second !== this.tickedAt) {
      playEffect({ hz: second <= 3 ? 1500 : 1100, ms: 45, wave: 'square', gain: 0.08 });
    }
    this.tickedAt = second;
    return (ms % (isLow ? 100 : 1000)) + 1;
  }
}
