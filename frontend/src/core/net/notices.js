import { boot } from '../boot.js';
import { recall, remember } from '../store.js';
import { api } from './http.js';

/** @import { PageSocket } from './socket.js' */
/** @import { Notice } from './wire.js' */

const KINDS = ['rematch', 'challenged', 'accepted', 'seated', 'asked', 'time-low', 'ghost-beaten'];
const DISMISSALS_KEPT = 50;

/** The player's standing notices, of which a page shows the newest. */
export class Notices {
  /** @param {string} [room] the page's own, which needs no notice */
  constructor(room) {
    this.room = room;
    /** @type {Notice[]} newest first */
    this.standing = [];
    /** @type {((notices: Notice[]) => Notice[])[]} what the socket has told since the list was last asked for */
    this.changes = [];
    /** @type {string[]} ids */
    this.dismissed = recall('dismissed-notices', [], 'sessionStorage');
    /** @type {(() => void)[]} */
    this.watchers = [];
    /** @type {string[]} the kinds that the page lists itself */
    this.listed = [];
  }

  changed() {
    for (const watcher of this.watchers) watcher();
  }

  /** @param {string} kind */
  of(kind) {
    return this.standing.filter((notice) => notice.kind === kind);
  }

  get newest() {
    return this.standing.find(
      ({ id, kind, room }) =>
        KINDS.includes(kind) && !this.listed.includes(kind) && room !== this.room && !this.dismissed.includes(id),
    );
  }

  /**
   * @param {PageSocket} socket
   * @param {() => void} changed
   */
  follow(socket, changed) {
    this.watchers.push(changed);
    socket.listen({
      opened: () => this.load(),
      received: (message) => {
        if (message.type === 'notice') this.change((all) => [message.notice, ...without(all, message.notice.id)]);
        if (message.type === 'notice-withdrawn') this.change((all) => without(all, message.notice));
      },
      shutOut: () => this.change(() => []),
    });
  }

  /** The list may be older than messages that overtake it, so those are applied to it again. */
  async load() {
    /** @type {Notices['changes']} */
    const changes = [];
    this.changes = changes;
    /** @type {{ notices: Notice[] } | null} */
    const answer = await api('/api/me/notices').catch(() => null);
    if (!answer || changes !== this.changes) return;
    this.standing = changes.reduce((all, change) => change(all), answer.notices);
    this.changed();
  }

  /** @param {(notices: Notice[]) => Notice[]} change */
  change(change) {
    this.changes.push(change);
    this.standing = change(this.standing);
    this.changed();
  }

  /** @param {string} room that the page now shows */
  leaveOut(room) {
    this.room = room;
    this.changed();
  }

  /** @param {Notice} notice is not shown again in this tab */
  dismiss({ id }) {
    this.dismissed = [id, ...this.dismissed].slice(0, DISMISSALS_KEPT);
    remember('dismissed-notices', this.dismissed, 'sessionStorage');
    this.changed();
  }
}

/** @type {(notices: Notice[], id: string) => Notice[]} */
const without = (notices, id) => notices.filter((notice) => notice.id !== id);

export const notices = new Notices(boot.room);
