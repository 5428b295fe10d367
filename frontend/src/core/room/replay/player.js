import { api, me } from '../../net/http.js';
import { applyStep } from '../../net/room-state.js';
import { playback } from '../../stage/playback.js';

/** @import { GameView } from '../../contract.js' */
/** @import { Room } from '../../net/room.js' */
/** @import { Snapshot, Step } from '../../net/wire.js' */

/** Without real timing: the rest after a step's animation, and the least time between two steps. */
const REST_MS = 600;
const LEAST_GAP_MS = 350;
/** The wait for the first move is cut to this. */
const LEAD_IN_MS = 900;
/** The room's own events, which change nothing on a board. */
const ASIDES = /^(created|joined|seat-freed|resumed|score-reset|rematch.*|draw-.*)$/;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays a finished room's stored steps through the game's own view. A jump asks the server for the state there. */
export class ReplayPlayer {
  /**
   * @param {Room} room
   * @param {GameView} game
   * @param {Step[]} steps all of the room's, from version 1
   * @param {() => void} changed
   */
  constructor(room, game, steps, changed) {
    this.room = room;
    this.game = game;
    this.steps = steps;
    this.changed = changed;
    const isMove = (/** @type {{ type: string }} */ { type }) => !ASIDES.test(type) && !game.asides?.includes(type);
    const moves = steps.filter(({ version, events }) => version > 1 && events.some(isMove));
    /** The steps at which it can rest: the one before the first move, and each that changed the board. */
    this.stops = [steps[(moves[0]?.version ?? 2) - 2], ...moves];
    /** The stop that is shown, or on its way. */
    this.index = 0;
    this.isPlaying = false;
    this.isRealTime = game.replaysInRealTime ?? false;
    this.isSeeking = false;
    /** Counts plays and pauses, so that a wait can tell that a later one has replaced it. */
    this.orders = 0;
    this.anchor = { at: this.stops[0].at, since: performance.now() };
    playback.now = () => this.now();
  }

  get last() {
    return this.stops.length - 1;
  }

  /** The server's clock as it was then. It runs on between steps, but never past the next. */
  now() {
    const { at, since } = this.anchor;
    const next = this.stops[this.index + 1]?.at ?? at;
    return this.isPlaying && !this.isSeeking ? Math.min(next, at + (performance.now() - since) * playback.rate) : at;
  }

  /** @param {number} at */
  anchorAt(at) {
    this.anchor = { at, since: performance.now() };
  }

  pause() {
    this.anchorAt(this.now());
    this.isPlaying = false;
    this.orders++;
    this.changed();
  }

  /** @param {{ rate?: number, isRealTime?: boolean }} change */
  retime({ rate = playback.rate, isRealTime = this.isRealTime }) {
    const { isPlaying } = this;
    this.pause();
    playback.rate = rate;
    this.isRealTime = isRealTime;
    if (isPlaying) this.play();
    else this.changed();
  }

  /** @returns {Promise<boolean>} whether it played to the end undisturbed */
  async play() {
    const order = ++this.orders;
    this.isPlaying = true;
    if (this.index === this.last || !this.room.past) await this.jumpTo(0);
    else await this.arrival;
    this.anchorAt(this.anchor.at);
    this.changed();
    while (this.index < this.last && order === this.orders) {
      await this.waitForNext();
      if (order === this.orders) this.advance();
    }
    if (order === this.orders) await this.game.settled();
    if (order !== this.orders) return false;
    this.pause();
    return true;
  }

  async waitForNext() {
    const next = this.stops[this.index + 1];
    const between = this.steps.slice(this.stops[this.index].version, next.version).flatMap(({ events }) => events);
    const isLull = this.index === 0 || between.some(({ type }) => type === 'resumed');
    if (isLull) this.anchorAt(Math.max(this.now(), next.at - LEAD_IN_MS));
    const { rate } = playback;
    const realMs = (next.at - this.now()) / rate;
    if (this.isRealTime) return sleep(realMs);
    // A step that came during an animation, as a tap in a bird's flight does, comes at that moment again.
    const rested = this.game.settled().then(() => sleep(REST_MS / rate));
    await Promise.all([Promise.race([sleep(realMs), rested]), sleep(LEAST_GAP_MS / rate)]);
  }

  /** Shows the next stop with its animation. */
  advance() {
    const { past } = this.room;
    if (!past) return;
    const stop = this.stops[++this.index];
    // In real time the clock runs on untouched, so that the timers' lateness does not add up.
    if (!this.isRealTime || !this.isPlaying) this.anchorAt(stop.at);
    for (const step of this.steps.slice(past.state.version, stop.version)) {
      applyStep(past.state, step, me().id);
      this.game.apply(structuredCopy(step));
    }
    this.changed();
  }

  /** @param {number} index */
  async seek(index) {
    const target = Math.max(0, Math.min(this.last, index));
    this.pause();
    if (target === this.index + 1 && !this.isSeeking) this.advance();
    else if (target !== this.index) await this.jumpTo(target);
  }

  /**
   * While a scrubber is dragged, one request at a time is on its way, for the latest place.
   * @param {number} index
   */
  jumpTo(index) {
    this.index = index;
    if (!this.isSeeking) this.arrival = this.fetchUntilThere();
    this.changed();
    return this.arrival;
  }

  async fetchUntilThere() {
    this.isSeeking = true;
    const { id } = this.room;
    try {
      for (let shown = -1; shown !== this.index; ) {
        shown = this.index;
        /** @type {Snapshot} */
        const state = await api(`/api/rooms/${id}?version=${this.stops[shown].version}`);
        if (this.isClosed) return;
        this.anchorAt(state.at);
        this.room.showPast({ state, now: () => this.now() });
      }
    } finally {
      this.isSeeking = false;
    }
  }

  close() {
    this.isClosed = true;
    this.isPlaying = false;
    this.orders++;
    Object.assign(playback, { rate: 1, now: () => performance.now() });
  }
}

/**
 * A view may keep and change what an event brings, and the step may be played again.
 * @param {Step} step
 * @returns {Step}
 */
const structuredCopy = (step) => JSON.parse(JSON.stringify(step));
