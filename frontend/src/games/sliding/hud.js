import { make, setText } from '../../core/ui/dom.js';
import { formatNumber, t } from '../../core/ui/texts.js';
import { tick } from './audio.js';
import { formatPace, formatTime } from './format.js';

/** @import { Run } from './run.js' */

const TICKING_SECONDS = 3;
/** Over a shorter time, tiles per second jumps about too much to show. */
const STEADY_PACE_MS = 400;

/** @param {string} name */
function gauge(name) {
  const [label, value] = [make('span', {}, t(`sliding.${name}`)), make('strong')];
  return { label, value, element: make('div', { className: `sl-${name}` }, label, value) };
}

/** The stopwatch, the moves and the pace. It asks for frames only while its clock runs. */
export class Hud {
  /** @param {HTMLElement} container */
  constructor(container) {
    this.clock = gauge('time');
    this.moves = gauge('moves');
    this.pace = gauge('pace');
    this.frame = 0;
    this.secondsToLook = 0;
    container.append(make('div', { className: 'sl-hud' }, this.clock.element, this.moves.element, this.pace.element));
  }

  /** @param {Run} run */
  show(run) {
    const seconds = Math.ceil((run.lookingMs() ?? 0) / 1000);
    if (seconds !== this.secondsToLook && seconds > 0 && seconds <= TICKING_SECONDS) tick();
    this.secondsToLook = seconds;
    const ms = run.timeMs();
    const { moves } = run.shown;
    this.clock.element.classList.toggle('looking', seconds > 0);
    setText(this.clock.label, t(seconds ? 'sliding.looking' : 'sliding.time'));
    setText(this.clock.value, seconds ? String(seconds) : formatTime(ms));
    setText(this.moves.value, formatNumber(moves));
    setText(this.pace.value, formatPace(moves, (ms ?? 0) < STEADY_PACE_MS ? null : ms));
    cancelAnimationFrame(this.frame);
    const isRunning = !run.isOver && (run.startedAt ?? run.lookUntil) !== null;
    if (isRunning) this.frame = requestAnimationFrame(() => this.show(run));
  }
}
