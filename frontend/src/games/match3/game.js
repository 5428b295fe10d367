import { boot } from '../../core/boot.js';
import { haptics } from '../../core/stage/haptics.js';
import { Mirror } from '../../core/stage/mirror.js';
import { t } from '../../core/ui/texts.js';
import { adventureOptions } from './adventure/progress.js';
import { prepareSounds } from './audio.js';
import { Choreography } from './board/choreography.js';
import { Gestures } from './board/gestures.js';
import { Hints } from './board/hints.js';
import { Orders } from './board/orders.js';
import { Picture } from './board/picture.js';
import { rehearse } from './board/rehearsal.js';
import { glimpse } from './board/veil.js';
import { describeCell, describeHint, describeStanding } from './describe.js';
import { endingOf, loadCelebration } from './panels/ending.js';
import { Hud } from './panels/hud.js';
import { offerMoves } from './panels/offer.js';
import { closeSheet } from './panels/sheet.js';
import { Tools } from './panels/tools.js';
import { follow, pairOfColourBombs, runOf } from './run.js';
import { loadBriefing, loadFight, Theatre } from './theatre.js';

/** @import { Result, Snapshot, Step } from '../../core/net/wire.js' */
/** @import { GameView, Host } from '../../core/contract.js' */
/** @import { GameEvent, View } from './types.js' */

export { tune } from './audio.js';

/** @param {Host} host */
export const mount = (host) => new Match3(host);

/**
 * @param {string} mode
 * @param {URLSearchParams} query
 */
export async function optionsFor(mode, query) {
  if (mode === 'weekly') return { trial: Number(query.get('trial')) || 1 };
  if (['adventure', 'boss', 'riddle'].includes(mode)) {
    // Fetched only once the board is there, these would be a round trip late.
    const [options] = await Promise.all([
      adventureOptions(mode, query),
      loadBriefing(),
      mode === 'boss' && loadFight(),
    ]);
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
    this.picture = new Picture(host.table);
    /** As the server has it. The picture's own run lags behind by what is still to be animated. */
    this.run = this.picture.run;
    /** @type {Mirror | null} */
    this.mirror = null;
    this.offerShown = false;
    this.isSeenInPlay = false;
    this.hud = new Hud(host, this.picture, (isLow) => this.theatre.urge(isLow));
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
      moved: (mood) => this.theatre.crew.react(mood),
      cleared: (cells) => (this.choreography.fight ?? this.hud).collect(cells),
      isPlaying: () => host.room.state?.seat === 0 && !host.room.past,
    });
    this.theatre = new Theatre(host, this.choreography);
    this.choreography.isSilent = Boolean(host.isRival);
    if (!host.isRival) prepareSounds();
    this.hints = new Hints(
      this.picture,
      (move) => {
        host.announce(describeHint(this.run, move));
        this.theatre.crew.react('pointing');
      },
      !host.forbidsHints,
    );
    this.orders = new Orders(host.room, this.choreography, {
      mayPlay: () => this.mayPlay(),
      refused: () => {
        host.announce(t('match3.said.refused'));
        haptics.refused();
        this.theatre.crew.react('flinching');
      },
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
    this.tools = new Tools(host, this.hints, {
      run: () => this.run,
      giveAway: () => this.theatre.briefing?.giveAway(),
      enterBoard: () => this.mirror?.focus(),
      hammer: () => this.touched() && this.gestures.aim(!this.gestures.aiming),
      shuffle: () => this.touched() && this.order('shuffle'),
      toggleHints: () => {
        this.hints.toggle();
        this.touched();
      },
    });
    for (const input of ['pointerdown', 'keydown'])
      document.addEventListener(input, () => this.choreography.skipFinale());
    // Watching afresh brings the boosters that were earned or spent in another tab.
    if (boot.mode === 'adventure' || boot.mode === 'boss')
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
      this.theatre.open();
      this.hud.build(snapshot);
      this.buildMirror();
      rehearse(this.picture);
    }
    this.theatre.catchUp(snapshot.moves[0]);
    this.showSelection();
    this.awaitRest();
    const isUntouched = () => this.mayPlay() && this.host.room.state?.moves[0] === 0;
    if (isNew && this.run.goals.length > 0 && isUntouched()) this.theatre.brief(isUntouched);
  }

  /** @param {Step<GameEvent>} step */
  apply({ events }) {
    const before = this.run.score;
    for (const event of events) follow(this.run, event);
    if (events.some(({ type }) => type === 'cleared' || type === 'shuffled')) this.theatre.briefing?.moved();
    // It is fetched while the last move is shown. If that fails, the end screen tries again.
    if (events.some(({ type }) => type === 'finished') && !this.host.isRival) loadCelebration().catch(() => {});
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
    if (this.run.offeredMoves && this.host.room.state?.seat === null) return t('match3.offer.waits');
    return this.gestures.aiming ? t('match3.aim') : '';
  }

  /** @param {Result} result */
  ending(result) {
    return endingOf(this.host, this.run, result, this.isSeenInPlay);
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
    if (this.mayPlay()) this.hints.showLater(this.helpfulHint());
    const isOffered = Boolean(this.run.offeredMoves) && this.host.room.state?.seat === 0;
    if (isOffered && !this.offerShown) offerMoves(this.host.room, this.run);
    if (!isOffered && this.offerShown) closeSheet();
    this.offerShown = isOffered;
  }

  /** The server's hint is just any legal swap, which would spoil a riddle, a lesson or a boss's last stand. */
  helpfulHint() {
    const { run } = this;
    if (run.riddle || (run.level?.lessonSwap && run.score === 0)) return undefined;
    return run.cornered ? pairOfColourBombs(run) : run.hint;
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
    this.tools.update(this.picture.run, this.gestures.aiming);
  }
}
