import { Connection } from './connection.js';
import { api, codeOf, me, tabToken } from './http.js';

/** @import { Message, Player } from './wire.js' */

/** @typedef {'open' | 'lost' | 'blocked'} Line blocked when HTTP gets through and no socket ever has */

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened on each connection, before anything is resent
 * @property {(message: Message) => void} received
 * @property {(line: Exclude<Line, 'open'>) => void} [lost]
 * @property {(code: string) => void} [shutOut] the server will not have this player, and no more is tried
 * @property {boolean} [staysWhenHidden] keeps the socket open in a hidden tab
 */

const ASK_STANDING_EVERY = 3;

function dial() {
  const token = tabToken();
  const url = `${location.protocol === 'https:' ? 'wss' : 'ws'}://${location.host}/ws`;
  return new WebSocket(url, token ? ['parlor', `bearer.${token}`] : []);
}

/**
 * A socket does not say why it was turned away, so HTTP is asked whether this page's player is still let in.
 * @returns {Promise<'welcome' | 'banned' | 'signed-out' | 'unknown'>} unknown while the server does not answer
 */
async function askStanding() {
  try {
    /** @type {Player & { banned?: boolean }} */
    const { id, banned } = await api('/api/me');
    // Another tab has signed out, and the cookie is by now somebody else's.
    if (id !== me().id) return 'signed-out';
    return banned ? 'banned' : 'welcome';
  } catch (problem) {
    return codeOf(problem) === 'unauthorized' ? 'signed-out' : 'unknown';
  }
}

/** The socket that a page's room, topics and notices share. A hidden page gives it up, since a player may have only so many. */
export class PageSocket {
  constructor() {
    /** @type {SocketListener[]} */
    this.listeners = [];
    this.hasConnected = false;
    /** @type {((listener: SocketListener) => void) | null} tells why it is down, also to a listener that comes later */
    this.trouble = null;
    this.connection = new Connection(dial, {
      opened: () => {
        this.hasConnected = true;
        this.trouble = null;
        for (const listener of this.listeners) listener.opened();
      },
      received: (message) => {
        for (const listener of this.listeners) listener.received(message);
      },
      lost: (failures) => this.lose(failures),
    });
    document.addEventListener('visibilitychange', () => this.followVisibility());
    window.addEventListener('online', () => this.followVisibility());
    window.addEventListener('pageshow', ({ persisted }) => persisted && this.followVisibility());
    // A browser keeps no page with an open socket for the Back button.
    window.addEventListener('pagehide', () => this.connection.suspend());
  }

  /** @param {SocketListener} listener */
  listen(listener) {
    this.listeners.push(listener);
    if (this.connection.isOpen) return listener.opened();
    if (this.trouble) this.trouble(listener);
    if (!document.hidden || listener.staysWhenHidden) this.connection.wake();
  }

  /**
   * Shows a topic's state now, after each change, and again after each reconnect.
   * @template State
   * @param {string} topic
   * @param {(state: State, at: number) => void} show also gets the server's time
   * @param {(code?: string) => void} lost the state is out of date until it is next shown; with an error's code, for good
   */
  subscribe(topic, show, lost) {
    this.listen({
      opened: async () => {
        const answer = await this.connection.ask({ type: 'subscribe', topic }, { resend: false });
        if (answer.type === 'refused') lost(answer.code === 'not-found' ? 'gone' : undefined);
      },
      received(message) {
        if (message.type === 'topic' && message.topic === topic) show(/** @type {State} */ (message.state), message.at);
      },
      lost: () => lost(),
      shutOut: lost,
    });
  }

  followVisibility() {
    if (!document.hidden) this.connection.wake();
    else if (!this.listeners.some((listener) => listener.staysWhenHidden)) this.connection.suspend();
  }

  /** @param {number} failures in a row */
  async lose(failures) {
    if (!this.trouble) this.report((listener) => listener.lost?.('lost'));
    if (failures % ASK_STANDING_EVERY !== 1) return;
    const standing = await askStanding();
    if (standing === 'welcome' && failures > 1 && !this.hasConnected)
      this.report((listener) => listener.lost?.('blocked'));
    if (standing === 'welcome' || standing === 'unknown') return;
    this.connection.close();
    // The page has only just been sent with its cookie, so a player who was never known has not kept it.
    const lacksCookie = standing === 'signed-out' && !this.hasConnected && !tabToken();
    this.report((listener) => listener.shutOut?.(lacksCookie ? 'no-cookie' : standing));
  }

  /** @param {(listener: SocketListener) => void} trouble */
  report(trouble) {
    this.trouble = trouble;
    for (const listener of this.listeners) trouble(listener);
  }
}

/** It connects when it gets its first listener. */
export const socket = new PageSocket();
