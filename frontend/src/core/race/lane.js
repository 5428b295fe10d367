import { make } from '../ui/dom.js';

/** @import { GameModule, Host } from '../contract.js' */
/** @import { Snapshot, Step } from '../net/wire.js' */

/** One seat's run, in the game's own view. To that view the room looks like one for a single player. */
export class Lane {
  /**
   * @param {GameModule} module
   * @param {Host} host
   * @param {boolean} isRival
   */
  constructor(module, host, isRival) {
    const { room } = host;
    this.room = room;
    this.seat = 0;
    this.table = make('div', { className: 'race-board' });
    this.hud = make('div', { className: 'race-hud' });
    const standIn = Object.create(room, {
      state: { get: () => this.state },
      play: { value: room.play.bind(room) },
    });
    this.game = module.mount({
      ...host,
      room: standIn,
      table: this.table,
      hud: this.hud,
      tools: isRival ? make('div') : host.tools,
      announce: (text) => this.isMine && host.announce(text),
      setMenu: isRival ? () => {} : host.setMenu,
      fillScreen() {},
      isContest: true,
      isRival,
    });
  }

  get isMine() {
    return this.room.state?.seat === this.seat;
  }

  /** @returns {Snapshot | null} */
  get state() {
    const { state } = this.room;
    if (!state) return null;
    const { seat } = this;
    const hasBoard = this.dealtIn === state.room;
    return {
      ...state,
      seating: 'solo',
      seat: this.isMine ? 0 : null,
      status: hasBoard ? state.status : 'waiting',
      players: [state.players[seat]],
      moves: [state.moves[seat]],
    };
  }

  /**
   * @param {unknown} view
   * @param {number} at
   */
  reset(view, at) {
    this.dealtIn = this.room.state?.room;
    this.game.reset(/** @type {Snapshot<never>} */ ({ ...this.state, view, at }));
  }

  /** @param {Step} step */
  apply(step) {
    const events = step.events.filter((event) =>
      'seat' in event ? event.seat === this.seat : event.type === 'finished' || event.type === 'resumed',
    );
    if (events.length > 0) this.game.apply({ ...step, events });
  }
}
