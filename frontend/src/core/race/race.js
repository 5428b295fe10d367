import { api } from '../net/http.js';
import { nameOf } from '../room/people.js';
import { loadSheet } from '../ui/dom.js';
import { termsIn } from '../ui/terms.js';
import { t } from '../ui/texts.js';
import { Lane } from './lane.js';
import { Track } from './track.js';

/** @import { GameModule, GameView, Host } from '../contract.js' */
/** @import { Result, Snapshot, Step } from '../net/wire.js' */

/** @typedef {{ ready: boolean[], startsAt: number | null, boards?: unknown[] }} View */
/**
 * @typedef {{ type: 'readied', seat: number }
 *   | { type: 'countdown-began', startsAt: number }
 *   | { type: 'started', boards: unknown[] }} RaceEvent
 */

/** The reasons that come from the runs. The room's page words the others. */
const RUN_OUT = ['solved', 'timeout', 'draw', 'out-of-moves', 'cleared'];

/**
 * Makes a race of a game for one.
 * @param {GameModule} module
 * @returns {Promise<GameModule>}
 */
export async function wrap(module) {
  await Promise.all(['race.css', 'gate.css'].map((sheet) => loadSheet(new URL(sheet, import.meta.url))));
  return {
    tune: module.tune,
    mount: (host) => new Race(module, host),
    async optionsFor(mode, query) {
      const quick = query.get('quick') === 'true';
      const { rated, opponent } = termsIn(query);
      return { ...(await module.optionsFor?.(mode, query)), quick, ...(quick ? {} : { rated, opponent }) };
    },
  };
}

/** @implements {GameView<View, RaceEvent>} */
class Race {
  /**
   * @param {GameModule} module
   * @param {Host} host
   */
  constructor(module, host) {
    this.host = host;
    this.replaysInRealTime = true;
    /** @type {View} */
    this.view = { ready: [false, false], startsAt: null };
    /** The player's own, or else the host's, and then the other. */
    this.lanes = [new Lane(module, host, false), new Lane(module, host, true)];
    this.asides = ['readied', 'countdown-began', ...(this.lanes[0].game.asides ?? [])];
    this.track = new Track(host, this.lanes, () => this.view);
  }

  /** @param {Snapshot<View>} snapshot */
  reset(snapshot) {
    this.view = snapshot.view;
    const near = (this.host.room.live ?? snapshot).seat ?? snapshot.series?.creatorSeat ?? 0;
    this.lanes[0].seat = near;
    this.lanes[1].seat = 1 - near;
    this.deal(snapshot.at);
  }

  /** @param {number} at */
  deal(at) {
    const { boards } = this.view;
    this.track.render();
    for (const lane of this.lanes) if (boards) lane.reset(boards[lane.seat], at);
    this.track.render();
  }

  /** @param {Step<RaceEvent>} step */
  apply(step) {
    const { view } = this;
    if (view.boards) for (const lane of this.lanes) lane.apply(/** @type {Step} */ (step));
    for (const event of step.events) {
      if (event.type === 'readied') view.ready[event.seat] = true;
      else if (event.type === 'countdown-began') view.startsAt = event.startsAt;
      else if (event.type === 'resumed' && view.startsAt !== null) view.startsAt += event.gapMs;
      else if (event.type === 'started') {
        view.boards = event.boards;
        this.deal(step.at);
        this.track.go();
      } else if (event.type === 'finished' && !this.host.room.past) this.unveil(step.room);
    }
    this.track.render();
  }

  /**
   * Fetches the rival's board once the race is over, since a game may hide it until then.
   * @param {string} id
   */
  async unveil(id) {
    const { room } = this.host;
    /** @type {[Snapshot<View> | null, void]} */
    const [end] = await Promise.all([api(`/api/rooms/${id}`).catch(() => null), this.settled()]);
    const boards = end?.view.boards;
    if (!boards || room.id !== id || room.past) return;
    for (const lane of this.lanes) if (!lane.isMine) lane.reset(boards[lane.seat], end.at);
  }

  async settled() {
    await Promise.all(this.lanes.map(({ game }) => game.settled()));
  }

  /** @param {Result} result */
  ending(result) {
    const { state } = this.host.room;
    if (!state || !this.view.boards) return {};
    // The game's own scene, in the race's mood.
    const { celebrate } = this.lanes[0].game.ending(result);
    if (!RUN_OUT.includes(result.reason)) return { celebrate };
    const standings = this.lanes.map(({ seat, isMine, game }) =>
      t('race.standing', isMine ? t('seat.you') : nameOf(state, seat), game.standing?.() ?? ''),
    );
    return { detail: standings.join('\n'), celebrate };
  }

  /** @param {number} seat */
  badge(seat) {
    return new URL(seat === this.lanes[0].seat ? 'near.svg' : 'far.svg', import.meta.url).href;
  }
}
