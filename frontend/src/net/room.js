import { Connection } from './connection.js';
import { me, tabToken } from './http.js';
import { applyStep } from './room-state.js';

/** @import { Message, Reaction, Refusal, Snapshot, Step } from './wire.js' */

/**
 * @typedef {object} RoomListener
 * @property {(snapshot: Snapshot) => void} reset the whole state: at first, after a reconnect, and in a new room
 * @property {(step: Step) => void} stepped
 * @property {() => void} changed after either, and when presence changes
 * @property {(reaction: Reaction) => void} reacted
 * @property {(failures: number) => void} connection 0 when connected
 * @property {(refusal: Refusal) => void} shutOut the room cannot be followed
 */

/** @typedef {{ state: Snapshot, now: () => number }} Past */

function dial() {
  const token = tabToken();
  const url = `${location.protocol === 'https:' ? 'wss' : 'ws'}://${location.host}/ws`;
  return new WebSocket(url, token ? ['parlor', `bearer.${token}`] : []);
}

/** The room that this page follows. It moves on to each rematch by itself. */
export class Room {
  /** @param {RoomListener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {string | null} */
    this.id = null;
    /** @type {Snapshot | null} */
    this.live = null;
    /** @type {Past | null} what a replay shows in place of the live room, which is still followed meanwhile */
    this.past = null;
    this.followsRematches = false;
    this.clockOffset = 0;
    /** @type {string | undefined} the last move that has no answer yet */
    this.lastMove = undefined;
    this.connection = new Connection(dial, {
      opened: () => (this.id ? this.watch() : listener.connection(0)),
      received: (message) => this.receive(message),
      lost: (failures) => listener.connection(failures),
    });
    const wake = () => document.hidden || this.connection.wake();
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
    window.addEventListener('pageshow', wake);
    this.connection.connect();
  }

  get state() {
    return this.past?.state ?? this.live;
  }

  /** @param {Past} past */
  showPast(past) {
    this.past = past;
    this.listener.reset(past.state);
    this.listener.changed();
  }

  async showPresent() {
    if (!this.past) return;
    // Steps keep the room's own fields up to date, but not its view. Unlike `watch`, this outlasts a dropped socket.
    await this.connection.ask({ type: 'watch', room: this.id });
    this.past = null;
    if (this.live) this.listener.reset(this.live);
  }

  /** The server's clock, in epoch milliseconds; behind by the one-way delay. */
  now() {
    return this.past?.now() ?? Date.now() + this.clockOffset;
  }

  /** @param {string} id */
  enter(id) {
    if (this.id !== id) this.leave();
    this.id = id;
    this.lastMove = undefined;
    this.watch();
  }

  /**
   * Makes a room and moves there.
   * @param {string} game
   * @param {string} mode
   * @param {object} options
   * @returns {Promise<Refusal | null>}
   */
  async create(game, mode, options) {
    const answer = await this.connection.ask({ type: 'create', game, mode, options });
    if (answer.type !== 'snapshot') return refusalIn(answer);
    if (this.id !== answer.room) this.leave();
    this.id = answer.room;
    this.lastMove = undefined;
    this.receive(answer);
    return null;
  }

  leave() {
    if (this.id) this.connection.ask({ type: 'leave', room: this.id });
    this.id = null;
  }

  /** @param {string} reaction */
  async react(reaction) {
    return refusalIn(await this.connection.ask({ type: 'react', room: this.id, reaction }, { resend: false }));
  }

  async join() {
    return refusalIn(await this.connection.ask({ type: 'join', room: this.id }));
  }

  /**
   * Resolves after the step has reached the listener, with null, or else with the refusal.
   * @param {{ type: string } & Record<string, unknown>} command
   * @param {{ chained?: boolean }} [how] a chained command builds on the unanswered one before it, and falls with it
   */
  async play(command, { chained = false } = {}) {
    const id = this.connection.nextId();
    const after = chained ? this.lastMove : undefined;
    if (chained) this.lastMove = id;
    const answer = await this.connection.ask({ type: 'play', room: this.id, command, after }, { id });
    if (this.lastMove === id) this.lastMove = undefined;
    return refusalIn(answer);
  }

  /** Goes to the last room of this series. */
  followRematches() {
    this.followsRematches = true;
    if (this.live?.next) this.enter(this.live.next);
  }

  async watch() {
    if (!this.id || !this.connection.isOpen) return;
    const refusal = refusalIn(await this.connection.ask({ type: 'watch', room: this.id }, { resend: false }));
    if (refusal) this.listener.shutOut(refusal);
  }

  /** @param {Message} message */
  receive(message) {
    const state = this.live;
    if (message.type === 'pong') {
      if (state?.room === this.id && (message.versions[state.room] ?? Number.POSITIVE_INFINITY) > state.version)
        this.watch();
      return;
    }
    if (message.type === 'refused' || message.type === 'left' || message.room !== this.id) return;
    if (message.type === 'snapshot') this.reset(message);
    else if (state?.room !== message.room) return;
    else if (message.type === 'presence')
      Object.assign(state, { players: message.players, presence: message.presence });
    else if (message.type === 'spectators') state.spectators = message.count;
    else if (message.type === 'reaction') this.listener.reacted(message);
    else if (message.type === 'step') this.step(state, message);
    this.listener.changed();
  }

  /** @param {Snapshot} snapshot */
  reset(snapshot) {
    this.clockOffset = snapshot.at - Date.now();
    this.listener.connection(0);
    if (snapshot.next && this.followsRematches) return this.enter(snapshot.next);
    // A link to an old game shows that game. Only a series that was seen live is followed.
    this.followsRematches = !snapshot.next;
    if (this.past?.state.room !== snapshot.room) this.past = null;
    this.live = snapshot;
    if (!this.past) this.listener.reset(snapshot);
  }

  /**
   * @param {Snapshot} state
   * @param {Step} step
   */
  step(state, step) {
    if (step.version > state.version + 1) this.watch();
    if (step.version !== state.version + 1) return;
    this.clockOffset = Math.max(this.clockOffset, step.at - Date.now());
    applyStep(state, step, me().id);
    if (state.next) this.enter(state.next);
    else if (!this.past) this.listener.stepped(step);
  }
}

/** @param {Message} answer */
const refusalIn = (answer) => (answer.type === 'refused' ? answer : null);
