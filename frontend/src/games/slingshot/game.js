import { api } from '../../core/net/http.js';
import { cues } from '../../core/stage/cues.js';
import { haptics } from '../../core/stage/haptics.js';
import { errorText, t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';
import { rememberWin } from '../../features/slingshotworkshop/editor/wins.js';
import { endingOf } from './ending/ending.js';
import { Aiming } from './play/aiming.js';
import { prepareSounds, sounds } from './play/audio.js';
import { Hud, standingOf, titleOf, toEditor } from './play/hud.js';
import { giveUpLeftovers } from './play/leftovers.js';
import { Picture } from './play/picture.js';
import { Playback } from './play/playback.js';
import { finale, perform } from './play/spectacle.js';
import { inviteToTurn, withdrawInvitation } from './play/turn-invitation.js';
import { openingOf, World } from './play/world.js';

/** @import { Result, Snapshot, Step } from '../../core/net/wire.js' */
/** @import { GameView, Host } from '../../core/contract.js' */
/** @import { Shot } from './play/shot.js' */
/** @import { GameEvent, Point, Settled, View } from './types.js' */

export { tune } from './play/audio.js';

/** @param {Host} host */
export const mount = (host) => new Slingshot(host);

/** @param {Step<GameEvent>} step */
export const scoreAfter = ({ events }) =>
  events.flatMap((event) => (event.type === 'settled' ? [event.score] : [])).pop();

/** @param {string} mode */
export const wayBack = (mode) => (mode === 'practice' ? toEditor() : undefined);

/**
 * @param {string} mode
 * @param {URLSearchParams} query
 * @returns {Promise<object>}
 */
export async function optionsFor(mode, query) {
  const level = query.get('level') ?? new URLSearchParams(location.hash.slice(1)).get('level');
  if (mode === 'campaign') {
    // With its number, an unfinished attempt at the level is found and taken up again.
    return {
      level: level
        ? Number.parseInt(level, 10)
        : /** @type {{ next: number }} */ (await api('/api/me/progress/slingshot')).next,
    };
  }
  // A link may end with the punctuation of its sentence.
  if (level) return { level: mode === 'community' ? level.replace(/\W.*/, '') : level };
  location.replace(`/play/slingshot/${mode === 'practice' ? 'editor' : 'levels'}`);
  return new Promise(() => {});
}

/** @implements {GameView<View, GameEvent>} */
class Slingshot {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.room = { id: '', version: 0, isPlayer: false, isOver: false };
    /** @type {View | null} */
    this.opening = null;
    /** @type {{ done: Promise<void>, finish: () => void } | null} a retry whose room has not come yet */
    this.retrying = null;
    /** @type {(() => void)[]} */
    this.waiters = [];
    host.fillScreen();
    this.picture = new Picture(host.table, { drawn: () => this.aiming.place(), resized: () => this.turned() });
    const orders = {
      takeBird: () => this.takeBird(),
      launch: (/** @type {Point} */ pull) => this.launch(pull),
      tap: () => this.tap(),
      fastForward: () => this.fastForward(),
      retry: () => host.giveUp(() => this.retry()),
      dropBird: () => this.aiming.draw(null),
      announce: host.announce,
    };
    this.aiming = new Aiming(this.picture, orders);
    this.hud = new Hud(host, this.picture, orders);
    prepareSounds();
  }

  /** @param {Snapshot<View>} snapshot */
  reset({ room: id, version, seat, status, mode, view, at }) {
    const { picture, retrying } = this;
    const [isNew, isSame] = [id !== this.room.id, id === this.room.id && version === this.room.version];
    this.room = { id, version, isPlayer: seat !== null, isOver: status === 'over' };
    // After a reconnect with no news, the bird flies on; a retry that is on its way is resent.
    if (!isNew && (retrying || (isSame && picture.playback?.shot?.isMine))) return;
    const isNewLevel = JSON.stringify(view.level) !== JSON.stringify(this.opening?.level);
    if (isNew) this.opening = openingOf(view);
    this.endRetry();

    if (retrying && !isNewLevel && view === this.opening) picture.playback?.world.arrange(view);
    else this.stage(view);
    const { playback } = picture;
    if (!playback) return;
    if (view.flying) playback.resume(view.flying, at, this.room.isPlayer);
    if (isNewLevel) {
      picture.flock.trail = [];
      picture.framing.introduce();
      this.host.announce(`${titleOf(playback.world, this.host)}. ${standingOf(playback.world)}`);
      if (this.room.isPlayer && !this.room.isOver && !this.host.setDeal) giveUpLeftovers(this.host.room, mode);
    }
    this.changed();
  }

  /** @param {Step<GameEvent>} step */
  apply({ version, events }) {
    const { playback } = this.picture;
    this.room.version = version;
    if (!playback || this.retrying) return;
    for (const event of events) {
      if (event.type === 'launched' || event.type === 'tapped' || event.type === 'settled') playback.take(event);
      if (event.type !== 'finished') continue;
      this.room.isOver = true;
      const { level } = playback.world;
      if (event.won && this.room.isPlayer && this.host.room.state?.mode === 'practice')
        rememberWin(this.room.id, level);
    }
    this.changed();
  }

  /** A retry holds it back, so that the room that it leaves shows no end screen. */
  async settled() {
    while (this.picture.playback?.hasCaughtUp === false)
      await new Promise((resolve) => this.waiters.push(() => resolve(null)));
    await this.picture.stage.timeline.settled();
    await this.retrying?.done;
  }

  /** @param {Result} result */
  ending(result) {
    const world = this.picture.playback?.world;
    return world ? endingOf(this.host, world, result, () => this.retry()) : {};
  }

  note() {
    const { playback } = this.picture;
    if (!playback || !this.room.isPlayer) return '';
    const { world, shot } = playback;
    const bird = shot ? shot.canTap && shot.bird : world.waitingBirds[0];
    if (bird && bird !== 'plain') return t(`slingshot.tip.${bird}`);
    if (shot) return '';
    if (world.pigs.length === 0) return t('slingshot.tip.target', world.level.score_target);
    return world.birdsLeft === world.level.birds.length && (world.number ?? 1) <= 2 ? t('slingshot.tip.plain') : '';
  }

  /** @param {View} view */
  stage(view) {
    const { picture } = this;
    const world = new World(view);
    picture.show(
      new Playback(world, {
        released: (shot) => {
          picture.roost.release(shot.pull);
          picture.flock.release();
          picture.herd.hurtAt.clear();
          picture.framing.goHome();
          sounds.launch(shot.bird);
          withdrawInvitation(picture.stage.frame);
          this.changed();
        },
        cued: (cue, shot, isSkipped) => {
          const isFirstHit = cue.kind === 'impact' && picture.flock.landed.size === 0;
          if (cue.kind === 'impact') picture.flock.landed.add(cue.id);
          if (!isSkipped) perform(picture, cue, shot);
          if (cue.kind === 'score') queueMicrotask(() => this.showScore());
          if (isFirstHit) queueMicrotask(() => this.changed());
        },
        ended: (settled) => this.ended(world, settled),
      }),
    );
    picture.framing.goHome();
    this.hud.build(world, this.room.isPlayer);
    this.hud.describe(world);
    this.aiming.controls.hidden = !this.room.isPlayer;
    picture.coach.isWanted = this.room.isPlayer && !this.host.room.past;
    this.turned();
  }

  /** A pull that began on a screen of another shape would end as a shot that nobody meant. */
  turned() {
    const { framing, stage } = this.picture;
    if (stage.frame.classList.contains('sg-split') !== framing.isSplit) this.aiming.draw(null);
    stage.frame.classList.toggle('sg-split', framing.isSplit);
    if (framing.isSplit && this.room.isPlayer && !this.room.isOver && stage.scale > 0) inviteToTurn(stage.frame);
  }

  /**
   * @param {World} world
   * @param {Settled} settled
   */
  ended(world, { points, bonus, score, stars }) {
    const { picture } = this;
    if (!stars && picture.herd.hurtAt.size === 0 && world.pigs.length > 0) {
      picture.herd.gloat();
      sounds.snigger();
    }
    if (stars === undefined) picture.roost.reload();
    else finale(picture, world, bonus, () => this.showScore());
    if (stars === undefined || bonus > 0) picture.framing.linger();
    this.host.announce(`${t('slingshot.said.shot', points, score)} ${standingOf(world)}`);
    this.hud.describe(world);
    this.changed();
  }

  /** Reaching for the next bird skips the rest of a shot whose end is known. */
  takeBird() {
    const { playback } = this.picture;
    if (!playback || !this.room.isPlayer || (this.room.isOver && !this.retrying)) return false;
    const { shot } = playback;
    const hasLanded = shot?.settled && shot.ms > (shot.contactMs ?? 0);
    if (hasLanded) playback.advance(Number.POSITIVE_INFINITY);
    return !playback.shot && playback.world.birdsLeft > 0;
  }

  /** @param {Point} pull */
  async launch(pull) {
    const { playback } = this.picture;
    if (!playback || playback.shot) return;
    const shot = playback.launch(pull);
    this.picture.coach.learn('pull');
    haptics.bump();
    const refusal = await this.send(shot, { type: 'launch', pull: [pull.x, pull.y] });
    if (!refusal) return;
    playback.recall(shot);
    this.picture.framing.goHome();
    this.refused(errorText(refusal.code));
  }

  tap() {
    const shot = this.picture.playback?.shot;
    if (!shot?.canTap) return false;
    this.picture.coach.learn(shot.bird);
    this.send(shot, { type: 'tap', atMs: shot.usePower() }).then((refusal) => {
      if (!refusal) return;
      shot.dropTap();
      this.refused(t('slingshot.late-tap'));
    });
    this.changed();
    return true;
  }

  /**
   * A shot that began during a retry waits for its room. One that a retry has dropped is not sent, nor its refusal shown.
   * @param {Shot} shot
   * @param {{ type: string } & Record<string, unknown>} command
   */
  async send(shot, command) {
    const isLive = () => this.picture.playback?.world === shot.world;
    await this.retrying?.done;
    const refusal = isLive() ? await this.host.room.play(command, { chained: true }) : null;
    return isLive() ? refusal : null;
  }

  fastForward() {
    const { playback, stage } = this.picture;
    if (playback?.shot) playback.isFast = !playback.isFast;
    else stage.timeline.advance(Number.POSITIVE_INFINITY);
    this.changed();
  }

  /** The level stands again at once, and can be shot at before the server has made the next room. */
  async retry() {
    const { opening, retrying } = this;
    const world = this.picture.playback?.world;
    if (!opening || !this.room.isPlayer || this.host.isContest) return;
    if (!retrying && this.host.room.state?.next) return this.host.room.followRematches();
    if (world?.birdsLeft === opening.birdsLeft && (retrying || !this.room.isOver)) return;
    if (!retrying) {
      let finish = () => {};
      const done = new Promise((resolve) => {
        finish = () => resolve(undefined);
      });
      this.retrying = { done, finish };
      document.body.classList.add('sg-retrying');
    }
    this.stage(opening);
    this.picture.roost.reload();
    this.host.announce(t('slingshot.said.retry'));
    this.changed();

    const refusal = retrying ? null : await this.host.room.play({ type: 'restart' });
    if (!refusal) return;
    this.stage(opening);
    this.endRetry();
    this.refused(errorText(refusal.code));
    this.host.room.watch();
  }

  endRetry() {
    this.retrying?.finish();
    this.retrying = null;
    document.body.classList.remove('sg-retrying');
  }

  /** @param {string} why */
  refused(why) {
    cues.refused();
    haptics.refused();
    toast(why);
    this.changed();
  }

  showScore() {
    const { playback } = this.picture;
    if (!playback) return;
    // While a tap would use the bird's power, no button may take it.
    const canHurry = playback.shot !== undefined && !playback.shot.canTap && !this.host.room.past;
    this.hud.update(playback.world, { canHurry, isFast: playback.isFast });
  }

  changed() {
    this.showScore();
    this.picture.stage.redraw();
    this.host.refresh();
    for (const wake of this.waiters.splice(0)) wake();
  }
}
