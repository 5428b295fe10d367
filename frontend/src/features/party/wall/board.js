import { api } from '../../../core/net/http.js';
import { Room } from '../../../core/net/room.js';
import { socket } from '../../../core/net/socket.js';
import { ReplayPlayer } from '../../../core/room/replay/player.js';
import { make } from '../../../core/ui/dom.js';
import { occupantName } from '../../../core/ui/occupant.js';

/** @import { GameModule } from '../../../core/contract.js' */
/** @import { Snapshot, Step } from '../../../core/net/wire.js' */

/** A replay is sped up to about this long, so that it fits a break, but never past the next rate. */
const REPLAY_MS = 18_000;
const FASTEST_RATE = 4;
/** About what a move takes in a replay that does not keep real time. */
const MOVE_MS = 1800;
const BETWEEN_REPLAYS_MS = 4000;

/** One room on the wall, drawn by its game's own view. A view cannot be taken down, so a board is used again. */
export class Board {
  /** @param {GameModule} module */
  constructor(module) {
    const table = make('div', { className: 'wall-stage' });
    table.setAttribute('aria-hidden', 'true');
    this.caption = make('figcaption');
    this.element = make('figure', { hidden: true }, table, this.caption);
    this.title = '';
    /** @type {ReplayPlayer | null} */
    this.player = null;
    /** @type {number | null} when its game was first seen to be over */
    this.endedAt = null;
    this.room = new Room(socket, {
      reset: (snapshot) => this.game.reset(/** @type {Snapshot<never>} */ ({ ...snapshot, seat: null })),
      stepped: (step) => this.game.apply(step),
      changed: () => this.changed(),
      reacted() {},
      connection() {},
      shutOut: () => this.clear(),
    });
    // The wall only watches, even if it is open in the browser of one of the players.
    const room = Object.create(this.room, {
      state: { get: () => this.room.state && { ...this.room.state, seat: null } },
    });
    this.game = module.mount({
      room,
      table,
      hud: make('div'),
      tools: make('div'),
      announce() {},
      refresh() {},
      apron: make('div'),
      setMenu() {},
      fillScreen() {},
      isAtStake: () => false,
      giveUp() {},
      isContest: true,
      isRival: true,
    });
  }

  /** @param {string} id */
  watch(id) {
    this.clear();
    this.room.enter(id);
  }

  /**
   * Plays a finished room over and over.
   * @param {string} id
   * @param {string} title
   */
  async replay(id, title) {
    this.watch(id);
    this.title = title;
    /** @type {{ steps: Step[] } | null} Without them, the wall shows the run's end. */
    const answer = await api(`/api/rooms/${id}/steps`).catch(() => null);
    if (!answer || this.room.id !== id) return;
    const { steps } = answer;
    const player = new ReplayPlayer(this.room, this.game, steps, () => {});
    const lengthMs = player.isRealTime ? steps[steps.length - 1].at - steps[0].at : player.last * MOVE_MS;
    this.player = player;
    player.retime({ rate: Math.min(FASTEST_RATE, Math.max(1, lengthMs / REPLAY_MS)) });
    while (this.player === player && (await player.play().catch(() => false)))
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_REPLAYS_MS));
  }

  clear() {
    this.player?.close();
    Object.assign(this, { player: null, endedAt: null, title: '' });
    this.room.leave();
    this.room.past = null;
    this.element.hidden = true;
  }

  changed() {
    const { state, id } = this.room;
    if (!state || state.room !== id) return;
    this.element.hidden = false;
    if (state.result) this.endedAt ??= performance.now();
    if (this.title) return this.caption.replaceChildren(this.title);
    const turn = state.result ? state.result.winner : this.game.turn?.();
    const names = state.players.map((player, seat) =>
      make(
        'span',
        { className: turn === seat ? (state.result ? 'won' : 'to-move') : '' },
        make('img', { alt: '', src: this.game.badge?.(seat) ?? '' }),
        make('bdi', {}, player ? occupantName(player) : ''),
      ),
    );
    this.caption.replaceChildren(...names);
  }
}
