import { playback } from '../../core/stage/playback.js';
import { blankOf, isSolved, lineTo, slid } from './position.js';

/** @import { Snapshot, Step } from '../../core/net/wire.js' */
/** @import { Position } from './position.js' */

/** @typedef {Position & { moves: number, undoCells: number[] }} Progress */

/**
 * @typedef {Progress & { deal: number[], lookUntil: number | null, startedAt: number | null, timeMs: number | null,
 *   helped: boolean, movesBeforeSolution?: number, unranked: string | null }} View
 */

/**
 * @typedef {{ type: 'slid' | 'undone', cell: number }
 *   | { type: 'clock-started', at: number }
 *   | { type: 'helped', help: 'hint' | 'solution' }
 *   | { type: 'unranked', why: string }
 *   | { type: 'solved', timeMs: number }} GameEvent
 */

/** As deep as the server's. */
const UNDO_DEPTH = 200;

/**
 * @param {Progress} before
 * @param {number} cell
 * @param {boolean} isUndo
 * @returns {Progress}
 */
function after(before, cell, isUndo) {
  const { rows, cols, moves, undoCells } = before;
  return {
    rows,
    cols,
    tiles: slid(before, cell),
    moves: moves + lineTo(before, cell).length * (isUndo ? -1 : 1),
    undoCells: isUndo ? undoCells.slice(0, -1) : [...undoCells, blankOf(before)].slice(-UNDO_DEPTH),
  };
}

/** Two copies of a run: as the server has confirmed it, and as the player sees it, some moves ahead. */
export class Run {
  /** @param {Snapshot<View>} snapshot */
  constructor({ room, view, at, status }) {
    this.room = room;
    this.confirmed = view;
    /** @type {Progress} */
    this.shown = { ...view };
    this.unanswered = 0;
    /** A move was refused, so those that build on it will be too. */
    this.faltered = false;
    this.isOver = status === 'over';
    // The clock uses this page's own times, which are free of network jitter.
    this.lookUntil = view.lookUntil === null ? null : playback.now() + view.lookUntil - at;
    this.startedAt = view.startedAt === null ? null : playback.now() + view.startedAt - at;
    /** @type {number | null} the time of the solving slide, until the server says what it stored */
    this.claimedMs = null;
  }

  get isSolved() {
    return isSolved(this.shown);
  }

  /** How much longer the player may look, or null if the clock does not wait. */
  lookingMs() {
    if (this.isOver || this.startedAt !== null || this.lookUntil === null) return null;
    return this.lookUntil > playback.now() ? this.lookUntil - playback.now() : null;
  }

  /** Null for a run that ended unsolved. */
  timeMs() {
    if (this.isOver) return this.confirmed.timeMs;
    const start = this.startedAt ?? this.lookUntil;
    return this.claimedMs ?? (start === null ? 0 : Math.max(0, Math.round(playback.now() - start)));
  }

  /**
   * Shows a move that is about to be sent.
   * @param {number} cell
   * @param {boolean} isUndo
   */
  anticipate(cell, isUndo) {
    this.startedAt ??= Math.min(playback.now(), this.lookUntil ?? Number.POSITIVE_INFINITY);
    this.shown = after(this.shown, cell, isUndo);
    if (this.isSolved) this.claimedMs = this.timeMs();
    this.unanswered++;
  }

  /** @param {boolean} refused */
  answered(refused) {
    this.unanswered--;
    this.faltered ||= refused;
    this.reconcile();
  }

  /** @param {Snapshot<View>} snapshot of the same room, after a reconnect */
  resume({ view, at, status }) {
    const before = this.confirmed;
    const wasShifted = before.startedAt !== null && before.startedAt !== view.startedAt;
    if (view.startedAt !== null && (this.startedAt === null || wasShifted))
      this.startedAt = playback.now() + view.startedAt - at;
    if (view.lookUntil !== null) this.lookUntil = playback.now() + view.lookUntil - at;
    this.confirmed = view;
    this.isOver = status === 'over';
    this.reconcile();
  }

  /** @param {Step<GameEvent>} step */
  apply({ events, at }) {
    const view = this.confirmed;
    for (const event of events) {
      if (event.type === 'slid' || event.type === 'undone') {
        Object.assign(view, after(view, event.cell, event.type === 'undone'));
      } else if (event.type === 'clock-started') {
        view.startedAt = event.at;
        this.startedAt ??= Math.min(playback.now() + event.at - at, this.lookUntil ?? Number.POSITIVE_INFINITY);
      } else if (event.type === 'resumed') {
        if (view.startedAt !== null) view.startedAt += event.gapMs;
        if (this.startedAt !== null) this.startedAt += event.gapMs;
        if (this.lookUntil !== null) this.lookUntil += event.gapMs;
      } else if (event.type === 'helped') {
        view.helped = true;
        if (event.help === 'solution') view.movesBeforeSolution ??= view.moves;
      } else if (event.type === 'unranked') view.unranked = event.why;
      else if (event.type === 'solved') view.timeMs = event.timeMs;
      else if (event.type === 'finished') this.isOver = true;
    }
    this.reconcile();
  }

  /** While moves are on their way the server is merely behind. Once all are answered, it is right. */
  reconcile() {
    if (this.unanswered > 0) return;
    this.shown = { ...this.confirmed };
    this.faltered = false;
    this.claimedMs = null;
  }
}
