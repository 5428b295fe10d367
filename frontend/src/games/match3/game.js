import { boot } from '../../core/boot.js';
import { Mirror } from '../../core/stage/mirror.js';
import { t } from '../../core/ui/texts.js';
import { adventureOptions } from './adventure/progress.js';
import { prepareSounds } from './audio.js';
import { Choreography } from './board/choreography.js';
import { banner } from './board/effects.js';
import { Gestures } from './board/gestures.js';
import { Hints } from './board/hints.js';
import { Orders } from './board/orders.js';
import { Picture } from './board/picture.js';
import { rehearse } from './board/rehearsal.js';
import { glimpse } from './board/veil.js';
import { describeCell, describeGoal, describeStanding } from './describe.js';
import { endingOf } from './panels/ending.js';
import { Hud } from './panels/hud.js';
import { offerMoves } from './panels/offer.js';
import { closeSheet } from './panels/sheet.js';
import { Tools } from './panels/tools.js';
import { follow, runOf } from './run.js';

/** @import { Result, Snapshot, Step } from '../../core/net/wire.js' */
/** @import { GameView, Host } from '../../core/contract.js' */
/** @import { GameEvent, View } from './types.js' */

export { tune } from './audio.js';

const loadBriefing = () => import('./adventure/briefing.js');

/** @param {Host} host */
export const mount = (host) => new Match3(host);

/**
 * @param {string} mode
 * @param {URLSearchParams} query
 */
export async function optionsFor(mode, query) {
  if (mode === 'adventure') {
    // Fetched only once the level is there, its briefing would be a round trip late.
    const [options] = await Promise.all([adventureOptions(Number(query.get('level'))), loadBriefing()]);
    return options;
  }
  return mode === 'practice' ? (await import('./panels/practice.js')).choosePosition(query.get('board')) : {};
}

/** @implements {GameView<View, GameEvent>} */
class Match3 {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.roomId = '';
    this.asides = ['restocked'];
    document.body.classList.toggle('m3-set-deal', Boolean(host.setDeal));
    // A contest shows its scenery before it has a board.
    if (host.isContest) document.body.dataset.chapter = '0';
    this.picture = new Picture(host.table);
    /** As the server has it. The picture's own run lags behind by what is still to be animated. */
    this.run = this.picture.run;
    /** @type {Mirror | null} */
    this.mirror = null;
    this.offerShown = false;
    this.isSeenInPlay = false;
    this.hud = new Hud(host, this.picture);
    // A frame may take a dozen events, and the page shows their sum.
    let hasChanged = false;
    this.picture.stage.drive = () => {
      if (hasChanged) this.showStanding();
      hasChanged = false;
      return false;
    };
    this.choreography = new Choreography(this.picture, {
      changed: () => {
        hasChanged = true;
      },
      cheered: () => this.hud.cheer(),
      cleared: (cells) => this.hud.collect(cells),
    });
    this.choreography.isSilent = Boolean(host.isRival);
    if (!host.isRival) prepareSounds();
    this.hints = new Hints(
      this.picture,
      ({ from, to }) => host.announce(t('match3.said.hint', describeCell(this.run, from), describeCell(this.run, to))),
      !host.forbidsHints,
    );
    this.orders = new Orders(host.room, this.choreography, {
      mayPlay: () => this.mayPlay(),
      refused: () => host.announce(t('match3.said.refused')),
      done: () => this.awaitRest(),
    });
    this.gestures = new Gestures(this.picture, {
      touched: () => this.touched(),
      swap: (from, to) => this.order('swap', from, to),
      strike: (cell) => this.order('hammer', cell),
      refused: (cell) => this.orders.refuse(cell),
      changed: () => this.showSelection(),
      enterBoard: () => this.mirror?.focus(),
    });
    this.tools = new Tools(host, {
      hammer: () => this.touched() && this.gestures.aim(!this.gestures.aiming),
      shuffle: () => this.touched() && this.order('shuffle'),
      hint: () => {
        this.hints.toggle();
        this.touched();
        this.showStanding();
      },
    });
    for (const input of ['pointerdown', 'keydown'])
      document.addEventListener(input, () => this.choreography.skipFinale());
    // Watching afresh brings the boosters that were earned or spent in another tab.
    if (boot.mode === 'adventure')
      document.addEventListener('visibilitychange', () => !document.hidden && this.mayPlay() && host.room.watch());
  }

  /** @param {Snapshot<View>} snapshot */
  reset(snapshot) {
    const isNew = snapshot.room !== this.roomId;
    this.roomId = snapshot.room;
    this.run = runOf(snapshot.view);
    if (isNew) {
      if (!this.host.isRival) closeSheet();
      this.offerShown = false;
      this.isSeenInPlay = snapshot.status === 'playing';
      this.orders.clear();
      this.gestures.aiming = false;
      Object.assign(this.picture.marks, { selected: null, cursor: null, hint: null });
    }
    this.picture.show(runOf(snapshot.view));
    this.choreography.begin(isNew && snapshot.status === 'playing' && !this.run.veiled);
    if (isNew) {
      document.body.dataset.chapter = String(this.run.level?.chapter ?? 0);
      this.hud.build(snapshot);
      this.tools.build(snapshot);
      this.buildMirror();
      rehearse(this.picture);
    }
    this.showStanding();
    this.showSelection();
    this.awaitRest();
    if (isNew && this.mayPlay() && snapshot.moves[0] === 0) this.introduce();
  }

  /** @param {Step<GameEvent>} step */
  apply({ events }) {
    const before = this.run.score;
    for (const event of events) follow(this.run, event);
    if (this.run.veiled) glimpse(this.choreography, events);
    else this.choreography.perform(events);
    if (!this.mayPlay()) this.gestures.aim(false);
    if (this.host.room.state?.status === 'over' || (this.offerShown && !this.run.offeredMoves)) closeSheet();
    if (this.run.score > before) this.host.announce(describeStanding(this.run, this.run.score - before));
    if (events.some(({ type }) => type === 'shuffled' || type === 'repainted'))
      this.host.announce(t('match3.said.shuffled'));
    this.describeBoard();
    this.awaitRest();
  }

  settled() {
    return this.picture.timeline.settled();
  }

  standing() {
    return t('match3.standing', this.run.score);
  }

  note() {
    return this.gestures.aiming ? t('match3.aim') : '';
  }

  /** @param {Result} result */
  ending(result) {
    return endingOf(this.host.room, this.run, result, this.isSeenInPlay);
  }

  mayPlay() {
    const { state } = this.host.room;
    return state?.status === 'playing' && state.seat !== null && !this.run.offeredMoves;
  }

  /** Any input starts the wait for a hint afresh. Returns whether it may go on to play. */
  touched() {
    this.awaitRest();
    return this.mayPlay();
  }

  /**
   * @param {'swap' | 'hammer' | 'shuffle'} type
   * @param {...number} cells
   */
  order(type, ...cells) {
    this.orders.add(type, ...cells);
    this.awaitRest();
  }

  /** Once nothing moves and nothing is on its way, it is the time for a hint or an offer. */
  async awaitRest() {
    this.hints.hide();
    this.mirror?.grid.setAttribute('aria-busy', 'true');
    await this.settled();
    if (this.orders.working || this.picture.timeline.sequence.length > 0) return;
    this.mirror?.grid.setAttribute('aria-busy', 'false');
    if (this.mayPlay()) this.hints.showLater(this.run.hint);
    const isOffered = Boolean(this.run.offeredMoves) && this.host.room.state?.seat === 0;
    if (isOffered && !this.offerShown) offerMoves(this.host.room, this.run);
    if (!isOffered && this.offerShown) closeSheet();
    this.offerShown = isOffered;
  }

  async introduce() {
    const { roomId } = this;
    const { level, goals } = this.run;
    if (!level) return;
    if (!this.host.setDeal) await (await loadBriefing()).brief(level, goals);
    if (roomId !== this.roomId || this.run.score > 0) return;
    const aims = goals.map((goal) => describeGoal(goal)).join(t('match3.comma'));
    this.host.announce(aims);
    if (!level.teaches) banner(this.picture, t('match3.level', level.number), aims);
    await this.settled();
    if (level.lessonSwap && roomId === this.roomId && !this.orders.working && this.run.score === 0)
      this.hints.show(level.lessonSwap);
  }

  buildMirror() {
    const { picture } = this;
    this.mirror?.remove();
    this.mirror = new Mirror(picture.stage, {
      label: t('match3.grid'),
      rows: this.run.rows,
      cols: this.run.cols,
      area: picture.area,
      activate: (cell) => this.touched() && this.gestures.choose(cell),
      focus: (cell) => {
        picture.marks.cursor = cell;
        picture.stage.redraw();
      },
    });
  }

  describeBoard() {
    this.mirror?.describe((cell) => (this.run.veiled ? t('match3.veiled') : describeCell(this.run, cell)));
  }

  showSelection() {
    const { selected } = this.picture.marks;
    for (const [cell, button] of this.mirror?.buttons.entries() ?? [])
      button.parentElement?.setAttribute('aria-selected', String(cell === selected));
    this.describeBoard();
    this.showStanding();
    this.host.refresh();
  }

  showStanding() {
    this.hud.update();
    this.tools.update(this.picture.run, { hammer: this.gestures.aiming, hint: this.hints.enabled });
  }
}
