import { cues } from '../../../core/stage/cues.js';
import { errorText, t } from '../../../core/ui/texts.js';
import { toast } from '../../../core/ui/toast.js';
import { areNeighbours } from '../run.js';
import { rattle } from './motions.js';

/** @import { Room } from '../../../core/net/room.js' */
/** @import { Piece } from '../types.js' */
/** @import { Choreography } from './choreography.js' */

/** @typedef {{ type: 'swap' | 'hammer' | 'shuffle', cells: number[], pieces: (Piece | null)[] }} Order */

/** With more than this queued, the animation speeds up: normally, and while the player's next move waits. */
const PATIENCE_MS = { idle: 7000, waitedFor: 250 };

/** Sends the player's moves one at a time, each when the board has come to rest. */
export class Orders {
  /**
   * @param {Room} room
   * @param {Choreography} choreography
   * @param {{ mayPlay: () => boolean, refused: () => void, done: () => void }} game
   */
  constructor(room, choreography, game) {
    this.room = room;
    this.choreography = choreography;
    this.picture = choreography.picture;
    this.game = game;
    /** @type {Order[]} */
    this.waiting = [];
    this.working = false;
    this.showWaiting();
  }

  /**
   * @param {Order['type']} type
   * @param {...number} cells
   */
  add(type, ...cells) {
    this.waiting.push({ type, cells, pieces: cells.map((cell) => this.picture.run.cells[cell].piece) });
    this.showWaiting();
    if (!this.working) this.work();
  }

  clear() {
    this.waiting = [];
    this.showWaiting();
  }

  /** @param {...number} cells */
  refuse(...cells) {
    for (const cell of cells) rattle(this.picture, cell);
    cues.refused();
    this.game.refused();
  }

  showWaiting() {
    const { marks, timeline, run, stage } = this.picture;
    marks.queued = this.waiting.flatMap(({ cells }) => cells);
    // Against the clock the server keeps the pace, so hurrying would gain nothing.
    timeline.patienceMs = this.waiting.length && !run.endsAt ? PATIENCE_MS.waitedFor : PATIENCE_MS.idle;
    stage.redraw();
  }

  async work() {
    this.working = true;
    while (this.waiting.length > 0) {
      if (this.picture.timeline.sequence.length > 0) await this.picture.timeline.settled();
      const order = this.waiting.shift();
      this.showWaiting();
      if (order && this.game.mayPlay()) await this.send(order);
    }
    this.working = false;
    this.game.done();
  }

  /** @param {Order} order */
  async send(order) {
    const { type } = order;
    const [from, to] = this.cellsNow(order);
    const { cells } = this.picture.run;
    if (type === 'swap') {
      if ([from, to].some((cell) => !cells[cell].piece || cells[cell].chain)) return this.refuse(from, to);
      this.choreography.anticipate({ from, to });
    }
    const refusal = await this.room.play(
      { swap: { type, from, to }, hammer: { type, cell: from }, shuffle: { type } }[type],
    );
    if (!refusal) return;
    this.choreography.bounceBack();
    this.refuse();
    // A booster that this run still shows may have been spent in another.
    if (refusal.code === 'locked') {
      toast(t('match3.tool.none'));
      this.room.watch();
    } else if (type !== 'swap' || !['illegal-move', 'game-over'].includes(refusal.code)) toast(errorText(refusal.code));
  }

  /**
   * A queued swap follows its two pieces if they have fallen together.
   * @param {Order} order
   */
  cellsNow({ cells, pieces }) {
    const { run } = this.picture;
    const now = pieces.map((piece) => (piece ? run.cells.findIndex((cell) => cell.piece === piece) : -1));
    return now.includes(-1) || (now.length === 2 && !areNeighbours(run, now[0], now[1])) ? cells : now;
  }
}
