import { ownSeat } from '../../core/room/people.js';

/** @import { Character, Face } from '../../core/cast/puppet.js' */
/** @import { Troupe } from '../../core/cast/troupe.js' */
/** @import { Host } from '../../core/contract.js' */
/** @import { Show } from '../../core/ending/show.js' */

/**
 * What a game's `cast.js` and `scenes.js` export. Both are fetched late, so that neither delays the first move.
 * @typedef {object} Script
 * @property {() => Promise<{ CAST: Character[] }>} cast a character for each side
 * @property {() => Promise<{ play: (show: Show, side: number) => Promise<void> }>} scenes told from that side's view
 */

/** A game's two characters: beside the board during play, and on the stage at the end. */
export class Company {
  /**
   * @param {Host} host
   * @param {Script} script
   */
  constructor(host, script) {
    this.host = host;
    this.script = script;
    /** @type {Troupe | undefined} */
    this.troupe = undefined;
    /** @type {Face[]} */
    this.faces = [];
    this.isCalled = Boolean(host.isRival);
  }

  /**
   * @param {number | null} toMove the side
   * @param {number | null} winner the side that has made a line
   */
  follow(toMove, winner) {
    this.faces = [0, 1].map((side) => {
      if (winner !== null) return side === winner ? 'happy' : 'sad';
      return side === toMove ? 'keen' : 'calm';
    });
    this.troupe?.wear(this.faces);
    // The game does as well without them.
    if (!this.isCalled) this.call().catch(() => {});
  }

  async call() {
    this.isCalled = true;
    const [{ Troupe }, { CAST }] = await Promise.all([import('../../core/cast/troupe.js'), this.script.cast()]);
    this.troupe = new Troupe(this.host.apron, CAST);
    this.troupe.wear(this.faces);
  }

  /**
   * The scene is about the player's own side, and for an onlooker or on one screen about the winner's.
   * @param {Show} show
   * @param {(seat: number) => number} sideOf
   */
  async celebrate(show, sideOf) {
    const { state } = this.host.room;
    const seat = (state && ownSeat(state)) ?? state?.result?.winner ?? 0;
    await (await this.script.scenes()).play(show, sideOf(seat));
  }
}
