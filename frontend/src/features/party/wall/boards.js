import { Board } from './board.js';

/** @import { GameModule } from '../../../core/contract.js' */
/** @import { Game } from '../../../core/party/state.js' */

/** A finished game stays for so long, to show how it was won. */
const LINGER_MS = 2500;
/** With more names beside them, four boards would leave too little room. */
const MOST_NAMES_BESIDE_FOUR = 60;

/** The wall's boards. One that shows a game stays with it to its end. */
export class Boards {
  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
    /** @type {Map<string, { module: GameModule, boards: Board[] }>} by game */
    this.stock = new Map();
    /** @type {{ game: string, count: number, fill: (boards: Board[]) => void } | null} */
    this.wanted = null;
    setInterval(() => this.arrange(), LINGER_MS / 5);
  }

  /**
   * @param {string} game
   * @param {Game[]} leading
   * @param {number} entrants
   */
  watch(game, leading, entrants) {
    const count = entrants < 4 ? 1 : entrants < 8 || entrants > MOST_NAMES_BESIDE_FOUR ? 2 : 4;
    this.want(game, count, (boards) => {
      for (const board of boards) {
        const isFree =
          !board.room.id || board.title || (board.endedAt !== null && performance.now() - board.endedAt > LINGER_MS);
        const next = isFree && leading.find(({ room }) => boards.every((other) => other.room.id !== room));
        if (next) board.watch(next.room);
      }
    });
  }

  /** @type {(game: string, room: string, title: string) => void} */
  replay(game, room, title) {
    this.want(game, 1, ([board]) => board.room.id === room || board.replay(room, title));
  }

  clear() {
    this.wanted = null;
    this.arrange();
  }

  /** @type {(game: string, count: number, fill: (boards: Board[]) => void) => Promise<void>} */
  async want(game, count, fill) {
    this.wanted = { game, count, fill };
    this.arrange();
    if (this.stock.has(game)) return;
    const module = await import(`../../../games/${game}/game.js`);
    if (!this.stock.has(game)) this.stock.set(game, { module, boards: [] });
    this.arrange();
  }

  arrange() {
    const { game = '', count = 0, fill } = this.wanted ?? {};
    this.container.dataset.count = String(count);
    for (const [name, { module, boards }] of this.stock) {
      const used = name === game ? count : 0;
      while (boards.length < used) {
        boards.push(new Board(module));
        this.container.append(boards[boards.length - 1].element);
      }
      for (const spare of boards.slice(used)) if (spare.room.id) spare.clear();
      if (used > 0) fill?.(boards.slice(0, used));
    }
  }
}
