import { cues } from '../../core/stage/cues.js';
import { haptics } from '../../core/stage/haptics.js';
import { Mirror } from '../../core/stage/mirror.js';
import { reportRefusal } from '../../core/ui/refusals.js';
import { t } from '../../core/ui/texts.js';
import { Assistant } from './assistant.js';
import { clack, fanfare, rattle, thud } from './audio.js';
import { Board } from './board.js';
import { formatTime } from './format.js';
import { Hud } from './hud.js';
import { startKeys } from './keys.js';
import { resignIfOpen, startLeaving, TELLS_BACK_FROM_RELOAD } from './leaving.js';
import { acceptDroppedPhotos } from './picture-chooser.js';
import { Pointer } from './pointer.js';
import { BLANK, cellMoving, lineTo } from './position.js';
import { Run } from './run.js';
import { summaryOf } from './summary.js';
import { startTools } from './tools.js';

/** @import { GameView, Host } from '../../core/contract.js' */
/** @import { Show } from '../../core/ending/show.js' */
/** @import { Refusal, Snapshot, Step } from '../../core/net/wire.js' */
/** @import { GameEvent, View } from './run.js' */

export { tune } from './audio.js';
export { optionsFor } from './options.js';

/** After a reconnect these are all resent at once, and must fit the socket's burst of 200. */
const MOST_UNANSWERED = 150;

/** @param {Host} host */
export const mount = (host) => new Sliding(host);

/** @implements {GameView<View, GameEvent>} */
export class Sliding {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    /** @type {Run | null} */
    this.run = null;
    /** @type {Mirror | null} */
    this.mirror = null;
    /** @type {Promise<unknown> | null} while the next deal is on its way */
    this.dealing = null;
    this.isComplete = false;
    this.replaysInRealTime = true;
    this.board = new Board(host.table);
    this.hud = new Hud(host.hud);
    this.pointer = new Pointer(this.board, this);
    this.assistant = new Assistant(this);
    this.renderTools = host.isRival ? () => {} : startTools(this);
    /** @type {((position: Run['shown']) => void) | undefined} */
    this.showOnlooker = undefined;
    this.hasCalledOnlooker = Boolean(host.isRival || host.isContest);
    if (!host.isRival) this.takeInput();
  }

  takeInput() {
    const { isAtStake, isContest, setDeal } = this.host;
    acceptDroppedPhotos();
    // A run of a set deal stays open, so that it can be resumed.
    const giveUp = isContest || setDeal ? undefined : startLeaving(this);
    this.host.setMenu({
      entries: () => (giveUp && this.canMove() ? [{ label: t('sliding.give-up'), icon: 'flag', run: giveUp }] : []),
      isClockRunning: () => (this.run?.startedAt ?? this.run?.lookUntil ?? null) !== null,
      toggled: () => this.pointer.drop(),
    });
    const peek = () => this.peek(!this.board.peeking);
    // No stray key may throw away a contest, or ask for help in one.
    if (isContest) return startKeys((direction) => this.push(direction), { p: peek });
    startKeys((direction) => this.push(direction), {
      r: () => this.dealAgain(),
      ' ': () => this.dealAgain(),
      u: () => isAtStake() || this.undo(),
      h: () => isAtStake() || this.assistant.ask('hint'),
      p: peek,
    });
  }

  /** @param {Snapshot<View>} snapshot */
  reset(snapshot) {
    if (this.run?.room !== snapshot.room) this.begin(snapshot);
    else if (snapshot.seat === null) this.run = new Run(snapshot);
    else this.run.resume(snapshot);
    this.update();
  }

  /** @param {Snapshot<View>} snapshot */
  begin(snapshot) {
    const { board } = this;
    const { rows, cols } = snapshot.view;
    this.run = new Run(snapshot);
    this.pointer.drop();
    this.assistant.playback.close();
    board.peek(false);
    board.deal(this.run.shown);
    this.isComplete = this.run.isSolved;
    if (this.isComplete) board.complete(false);
    else if (!this.host.isRival) rattle();
    const hadFocus = this.mirror?.grid.contains(document.activeElement);
    this.mirror?.remove();
    this.mirror = new Mirror(board.stage, {
      label: t('sliding.grid', rows, cols),
      rows,
      cols,
      area: board.tray.area,
      activate: (cell) => this.slide(cell),
      focus: (cell) => {
        board.marks.focus = cell;
        board.stage.redraw();
      },
    });
    if (hadFocus) this.mirror.focus();
    this.host.announce(t('sliding.dealt', rows, cols));
  }

  /** @param {Step<GameEvent>} step */
  apply(step) {
    const { run } = this;
    if (!run) return;
    const before = run.shown;
    run.apply(step);
    if (run.shown.moves !== before.moves) this.sound(Math.abs(run.shown.moves - before.moves));
    this.update();
  }

  async settled() {
    await this.dealing;
    await this.board.timeline.settled();
  }

  note() {
    const why = this.run?.confirmed.unranked;
    if (!this.run || this.host.room.state?.seat === null) return '';
    if (this.board.peeking) return t('sliding.note.peeking');
    if (this.host.isContest || this.host.isUnranked) return '';
    if (why) return t(`unranked.${why}`);
    if (this.run.lookingMs() === null) return t('sliding.note.ranked');
    return t(TELLS_BACK_FROM_RELOAD ? 'sliding.note.looking' : 'sliding.note.looking.strict');
  }

  ending() {
    const { state } = this.host.room;
    if (!this.run || !state) return {};
    const summary = summaryOf(this.run.confirmed, {
      isMine: state.seat !== null,
      isRanked: state.mode === 'ranked',
      asksSolver: !this.host.forbidsHints && !this.host.isContest,
    });
    return { ...summary, celebrate: async (/** @type {Show} */ show) => (await import('./scenes.js')).play(show) };
  }

  standing() {
    const { tiles = [], timeMs = null } = this.run?.confirmed ?? {};
    if (timeMs !== null)
      return t(
        'sliding.standing.solved',
        timeMs < 60_000 ? t('sliding.seconds', formatTime(timeMs)) : formatTime(timeMs),
      );
    return t('sliding.standing', tiles.filter((tile, cell) => tile === cell + 1).length, tiles.length - 1);
  }

  get isSeated() {
    return typeof this.host.room.state?.seat === 'number';
  }

  canMove() {
    const { run } = this;
    const isOpen = this.isSeated && this.host.room.state?.status === 'playing' && !this.dealing;
    return isOpen && run !== null && !run.isSolved && !run.faltered;
  }

  /** @param {{ rows: number, cols: number }} direction */
  push(direction) {
    if (!this.canMove()) return;
    const { board } = this;
    const cell = cellMoving(board.position, direction);
    this.pointer.drop();
    if (cell !== null) return this.slide(cell);
    board.refuse(cellMoving(board.position, { rows: -direction.rows, cols: -direction.cols }) ?? 0);
    thud();
    haptics.bump();
  }

  /** @type {(cell: number, atOnce?: boolean) => void} */
  slide(cell, atOnce = false) {
    this.assistant.dismiss();
    if (this.board.peeking) this.peek(false);
    this.move(cell, { atOnce });
  }

  undo() {
    const cell = this.run?.shown.undoCells.slice(-1)[0];
    this.assistant.dismiss();
    if (cell !== undefined) this.move(cell, { isUndo: true });
  }

  /**
   * Shows the move at once, and sends it without waiting for the one before.
   * @param {number} cell
   * @param {{ isUndo?: boolean, atOnce?: boolean }} how
   * @returns {boolean} whether anything moved
   */
  move(cell, { isUndo = false, atOnce = false }) {
    const { run, board, host } = this;
    if (!run || !this.canMove()) return false;
    const before = run.shown;
    const line = lineTo(before, cell);
    if (line.length === 0 || run.unanswered >= MOST_UNANSWERED) {
      board.refuse(cell);
      cues.refused();
      haptics.refused();
      host.announce(t('sliding.stuck'));
      return false;
    }
    run.anticipate(cell, isUndo);
    this.assistant.guide.follow(before, cell, run.shown);
    board.show(run.shown, atOnce);
    this.sound(line.length);
    haptics.tap();
    host.announce(t('sliding.slid', before.tiles[cell], ...this.placeOf(cell)));
    const command = isUndo ? { type: 'undo' } : { type: 'slide', cell, timeMs: run.timeMs() };
    host.room.play(command, { chained: true }).then((refusal) => {
      if (!run.faltered && run === this.run) reportRefusal(refusal);
      run.answered(refusal !== null);
      if (refusal) this.assistant.dismiss();
      this.update();
    });
    this.update();
    return true;
  }

  /** @param {boolean} peeking */
  peek(peeking) {
    this.board.peek(peeking);
    this.update();
  }

  dealAgain() {
    const { room } = this.host;
    const { rows, cols } = this.board.position;
    // A restart would deal a chosen position once more.
    if (room.state?.options.tiles) this.open('practice', { rows, cols });
    else if (room.state?.next) room.followRematches();
    else this.host.giveUp(() => this.deal(() => room.play({ type: 'restart' })));
  }

  /** @type {(mode: string, size: { rows: number, cols: number }) => void} */
  open(mode, size) {
    const { room } = this.host;
    this.deal(() => {
      resignIfOpen(room);
      return room.create('sliding', mode, size);
    });
  }

  /** @param {() => Promise<Refusal | null>} request */
  async deal(request) {
    if (this.dealing || !this.isSeated) return;
    this.dealing = request().then(reportRefusal);
    this.update();
    await this.dealing;
    this.dealing = null;
    this.update();
  }

  /** @param {number} moved */
  sound(moved) {
    if (this.host.isRival) return;
    const { tiles } = this.board.position;
    clack(moved, tiles.filter((tile, cell) => tile === cell + 1).length / tiles.length);
  }

  /** @param {number} cell */
  placeOf(cell) {
    const { cols } = this.board.position;
    return [Math.floor(cell / cols) + 1, (cell % cols) + 1];
  }

  update() {
    const { run, board } = this;
    if (!run) return;
    const { tiles } = run.shown;
    board.show(run.shown);
    if (run.isSolved !== this.isComplete) {
      this.isComplete = run.isSolved;
      if (run.isSolved) this.celebrate();
      else board.deal(run.shown);
    }
    this.mirror?.describe((cell) =>
      t('sliding.cell', ...this.placeOf(cell), tiles[cell] === BLANK ? t('sliding.cell.blank') : tiles[cell]),
    );
    this.hud.show(run);
    this.showOnlooker?.(run.shown);
    // The game does as well without him.
    if (!this.hasCalledOnlooker) this.callOnlooker().catch(() => {});
    this.renderTools();
    this.host.refresh();
  }

  async callOnlooker() {
    this.hasCalledOnlooker = true;
    this.showOnlooker = (await import('./onlooker.js')).startOnlooker(this.host.apron);
  }

  celebrate() {
    this.assistant.playback.close();
    this.board.peek(false);
    this.board.complete(true);
    if (!this.host.isRival) fanfare();
  }
}
