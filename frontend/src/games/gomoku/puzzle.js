import { make, setText } from '../../core/ui/dom.js';
import { formatCountdown, t } from '../../core/ui/texts.js';

/** @import { Host } from '../../core/contract.js' */
/** @import { Result } from '../../core/net/wire.js' */

const TICK_MS = 250;

/** @param {number} ms */
const inSeconds = (ms) => t('gomoku.puzzle.time', (ms / 1000).toFixed(1));

/** The task of a "win in N", the moves that are left, and its stopwatch. */
export class Puzzle {
  /** @param {Host} host */
  constructor({ hud, room, setMenu }) {
    this.room = room;
    setMenu({ isClockRunning: () => true });
    /** `lastMove` is the count of stones by which five must stand. */
    this.task = { winIn: 0, lastMove: 0, startedAt: 0 };
    this.title = make('strong');
    this.left = make('span');
    this.time = make('b');
    hud.append(make('div', { className: 'card gm-puzzle' }, this.title, this.left, this.time));
    setInterval(() => this.showTime(), TICK_MS);
  }

  /** @param {{ moves: number[], winIn?: number, movesLeft?: number, startedAt?: number }} view */
  reset({ moves, winIn = 0, movesLeft = 0, startedAt = 0 }) {
    this.task = { winIn, lastMove: moves.length + (moves.length % 2) + 2 * movesLeft - 1, startedAt };
    setText(this.title, t('gomoku.puzzle', winIn));
  }

  /** @param {number} count of stones */
  show(count) {
    setText(this.left, t('gomoku.puzzle.left', Math.floor((this.task.lastMove + 1 - count) / 2)));
    this.showTime();
  }

  showTime() {
    const { result } = this.room.state ?? {};
    const ms = result ? result.score : this.room.now() - this.task.startedAt;
    setText(this.time, ms === undefined ? '' : formatCountdown(ms - 999));
  }

  /** @param {Result} result */
  ending({ won, score = 0, reason }) {
    if (won) return { title: t('gomoku.puzzle.solved'), score: { value: score, format: inSeconds } };
    return {
      title: t('gomoku.puzzle.missed'),
      detail: t(reason === 'line' ? 'gomoku.puzzle.white-won' : 'gomoku.puzzle.escaped', this.task.winIn),
    };
  }
}
