import { api, me } from './http.js';
import { endedRooms } from './left-rooms.js';
import { applyStep } from './room-state.js';

/** @import { Line, PageSocket } from './socket.js' */
/** @import { Message, Reaction, Refusal, Snapshot, Step, UnfinishedRoom } from './wire.js' */

/**
 * @typedef {object} RoomListener
 * @property {(snapshot: Snapshot) => void} reset the whole state: at first, after a reconnect, and in a new room
 * @property {(step: Step) => void} stepped
 * @property {() => void} changed after either, and when presence changes
 * @property {(reaction: Reaction) => void} reacted
 * @property {(line: Line) => void} connection
 * @property {(refusal: Pick<Refusal, 'code' | 'arguments'>) => void} shutOut the room cannot be followed
 */

/** @typedef {{ state: Snapshot, now: () => number }} Past */

/** The room that this page follows. It moves on to each rematch by itself. */
export class Room {
  /**
   * @param {PageSocket} socket
   * @param {RoomListener} listener
   */
  constructor(socket, listener) {
    this.listener = listener;
    /** @type {string | null} */
    this.id = null;
    /** @type {Snapshot | null} */
    this.live = null;
    /** @type {Past | null} what a replay shows in place of the live room, which is still followed meanwhile */
    this.past = null;
    this.followsRematches = false;
    this.clockOffset = 0;
    /** @type {number | null} on the server's clock, while nothing is heard of it */
    this.lostAt = null;
    /** @type {string | undefined} the last move that has no answer yet */
    this.lastMove = undefined;
    this.connection = socket.connection;
    socket.listen({
      opened: () => (this.id ? this.watch() : listener.connection('open')),
      received: (message) => this.receive(message),
      lost: (line) => {
        this.lostAt ??= Date.now() + this.clockOffset;
        listener.connection(line);
      },
      shutOut: (code) => listener.shutOut({ code }),
      staysWhenHidden: true,
    });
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

  /** The server's clock, in epoch milliseconds; behind by the one-way delay. It stands still while the line is down. */
  now() {
    return this.past?.now() ?? this.lostAt ?? Date.now() + this.clockOffset;
  }

  /** @param {string} id */
  enter(id) {
    if (this.id !== id) this.leave();
    this.id = id;
    this.lastMove = undefined;
    this.watch();
  }

  /**
   * Moves to the run or round that the player left, or else to a new one. A score on one screen goes on in its next round.
   * @param {string} game
   * @param {string} mode
   * @param {object | Promise<object>} wanted its options, which may be on their way while the player's rooms are
   * @returns {Promise<Refusal | null>}
   */
  async open(game, mode, wanted) {
    /** @type {[object, { rooms: UnfinishedRoom[] }, Snapshot[]]} */
    const [options, { rooms }, [ended]] = await Promise.all([
      wanted,
      api('/api/me/rooms').catch(() => ({ rooms: [] })),
      endedRooms({ game, mode }),
    ]);
    if (ended?.seating === 'one-screen') {
      const answer = await this.connection.ask({ type: 'play', room: ended.room, command: { type: 'restart' } });
      if (answer.type === 'refused' && answer.code !== 'game-over') return answer;
      this.followsRematches = true;
    }
    // The server adds a ghost's target.
    const sorted = (/** @type {object} */ fields) =>
      JSON.stringify(
        Object.entries(fields)
          .filter(([name]) => name !== 'target')
          .sort(),
      );
    const left =
      ended ??
      rooms.find((room) => room.game === game && room.mode === mode && sorted(room.options) === sorted(options));
    if (!left) return this.create(game, mode, options);
    this.enter(left.room);
    return null;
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

  /** Whether a rematch is followed. A spectator who is in a replay stays there. */
  get movesOn() {
    return this.followsRematches && !(this.past && this.live?.seat === null);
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
    if (!('room' in message) || message.room !== this.id) return;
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
    this.lostAt = null;
    this.listener.connection('open');
    if (snapshot.next && this.movesOn) return this.enter(snapshot.next);
    // A link to an old game shows that game. Only its players, and those who saw it live, follow the series.
    const isInvolved = this.followsRematches || snapshot.seat !== null || snapshot.status !== 'over';
    this.followsRematches = isInvolved && !snapshot.next;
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
    if (state.next && this.movesOn) this.enter(state.next);
    else if (!this.past) this.listener.stepped(step);
  }
}

/** @param {Message} answer */
const refusalIn = (answer) => (answer.type === 'refused' ? answer : null);
