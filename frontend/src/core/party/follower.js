import { boot } from '../boot.js';
import { notices } from '../net/notices.js';
import { routeOf } from './route.js';
import { ifLive, isPresent, playingAddress } from './state.js';

/** @import { GameView } from '../contract.js' */
/** @import { Room } from '../net/room.js' */
/** @import { OwnView } from './state.js' */

/** For how long a finished game stays on the screen, after its last animation. */
const LINGER_MS = 2200;

/** Takes a member's page from game to game, and back to the party. It leaves alone whoever only looks at a replay. */
export class Follower {
  /**
   * @param {Room} room
   * @param {GameView} game
   */
  constructor(room, game) {
    this.room = room;
    this.game = game;
    this.isFollowing = false;
    this.isLingering = false;
    this.hasLeft = false;
    /** @type {OwnView | null} */
    this.party = null;
    /** @type {string[]} */
    this.seen = [];
    notices.watchers.push(() => this.follow());
  }

  /** @param {OwnView} party */
  update(party) {
    this.party = party;
    if (isPresent(party.own) && ifLive(party.round) && !this.isFollowing) {
      this.isFollowing = true;
      notices.listed.push('seated');
      notices.changed();
    }
    this.follow();
  }

  get route() {
    const { party, room, seen } = this;
    if (!party || !this.isFollowing || this.hasLeft) return null;
    const seated = notices.of('seated').find((notice) => notice.party === party.id);
    const isRunning = room.id !== null && (room.live?.room !== room.id || room.live.status !== 'over');
    return routeOf(party, { game: boot.game, room: room.id, isRunning, seen, seated });
  }

  async follow() {
    if (!this.route || this.isLingering) return;
    const { live } = this.room;
    if (live && (live.status === 'over' || live.seat !== null) && !document.hidden) {
      this.isLingering = true;
      await this.game.settled();
      await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
      this.isLingering = false;
    }
    this.go();
  }

  go() {
    const { party, route, room } = this;
    if (!party || !route) return;
    if ('room' in route) {
      if (room.id) this.seen.push(room.id);
      return room.enter(route.room);
    }
    this.hasLeft = true;
    // In place of this page, so that Back does not lead into a game that is over.
    location.replace(
      route.leaves === 'for-round' && party.round ? playingAddress(party, party.round) : `/p/${party.code}`,
    );
  }
}
