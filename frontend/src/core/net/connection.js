/** @import { Message } from './wire.js' */

/**
 * @typedef {object} Listener
 * @property {() => void} opened runs before anything is resent, so that what it asks goes first
 * @property {(message: Message) => void} received
 * @property {(failures: number) => void} lost
 */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const CONNECT_TIMEOUT_MS = 10_000;
const QUIET_MS = 15_000;
const ANSWER_TIMEOUT_MS = 4000;

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomPrefix() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

/** A socket that reconnects by itself. A request is resent, with its id and in its order, until it is answered. */
export class Connection {
  /**
   * @param {() => WebSocket} dial
   * @param {Listener} listener
   */
  constructor(dial, listener) {
    this.dial = dial;
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isOpen = false;
    /** @type {Map<string, { text: string, resend: boolean, resolve: (answer: Message) => void }>} */
    this.unanswered = new Map();
    this.prefix = randomPrefix();
    this.requests = 0;
    this.failures = 0;
    /** The one timer: to retry, to give up connecting, to ping, or to give up on a ping. */
    this.timer = 0;
    this.expectsAnswer = false;
    this.isClosed = false;
  }

  nextId() {
    return `${this.prefix}-${(this.requests++).toString(36)}`;
  }

  /**
   * @param {object} request
   * @param {{ id?: string, resend?: boolean }} [how] one that is not resent goes unanswered if the socket drops
   * @returns {Promise<Message>}
   */
  ask(request, { id = this.nextId(), resend = true } = {}) {
    return new Promise((resolve) => {
      const text = JSON.stringify({ ...request, id });
      this.unanswered.set(id, { text, resend, resolve });
      if (!this.isOpen) return;
      this.socket?.send(text);
      if (!this.expectsAnswer) this.listen();
    });
  }

  /** Connects now, or checks that the socket still lives: one that slept may look open and be dead. */
  wake() {
    if (this.isOpen) this.ping();
    else if (!this.socket && !this.isClosed) this.connect();
  }

  connect() {
    const socket = this.dial();
    this.socket = socket;
    this.after(CONNECT_TIMEOUT_MS, () => this.drop());
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onopen = () => {
      const earlier = [...this.unanswered.values()];
      this.isOpen = true;
      this.listener.opened();
      for (const { text } of earlier) socket.send(text);
      this.listen();
    };
  }

  /** @param {Message} message */
  receive(message) {
    // The outcome is unknown, and later requests may build on this one: start afresh, and resend all in order.
    if (message.type === 'refused' && message.code === 'unavailable') return this.drop();
    const request = this.unanswered.get(message.id ?? '');
    this.unanswered.delete(message.id ?? '');
    if (this.unanswered.size === 0) this.failures = 0;
    this.listen();
    this.listener.received(message);
    request?.resolve(message);
  }

  listen() {
    this.expectsAnswer = this.unanswered.size > 0;
    this.after(this.expectsAnswer ? ANSWER_TIMEOUT_MS : QUIET_MS, () => this.ping());
  }

  ping() {
    this.socket?.send(JSON.stringify({ type: 'ping', id: this.nextId() }));
    this.expectsAnswer = true;
    this.after(ANSWER_TIMEOUT_MS, () => this.drop());
  }

  /** For good. */
  close() {
    this.isClosed = true;
    this.suspend();
  }

  /** Hangs up until `wake`. */
  suspend() {
    clearTimeout(this.timer);
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.socket = null;
    this.isOpen = false;
    for (const [id, { resend }] of this.unanswered) {
      if (!resend) this.unanswered.delete(id);
    }
  }

  drop() {
    this.suspend();
    // The jitter keeps a restarted server's players from all reconnecting at once.
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 1.6 ** this.failures) * (0.5 + Math.random() / 2);
    this.after(delay, () => this.connect());
    this.listener.lost(++this.failures);
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  after(ms, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
