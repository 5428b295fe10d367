import { PaneCamera } from '../view/pane.js';
import { around, fortOf, joined, layoutOf, targetOf } from './layout.js';

/** @import { Box } from '../art/scenery.js' */
/** @import { Look } from '../view/camera.js' */
/** @import { Insets, Layout } from './layout.js' */
/** @import { Shot } from './shot.js' */
/** @import { World } from './world.js' */

const TARGET_MS = 1000;
const AFTERMATH_MS = 450;
/** The camera looks this far ahead, which makes up for its glide. */
const LEAD_MS = 380;
/** In level pixels: what is shown round a hit, and how near a pig must be to count as threatened by it. */
const [HIT_REACH, THREAT] = [90, 260];
/** A lob may leave the top of the screen, rather than shrink the level by more than this. */
const WIDEST = 0.85;

/**
 * Points the cameras. One holds the sling and the target together while the player aims. The other closes in on each hit,
 * and is the one that a player steers. On a wide screen they are the same camera.
 */
export class Framing {
  /** @param {() => boolean} isCalm whether the camera must hold still */
  constructor(isCalm) {
    this.isCalm = isCalm;
    this.camera = new PaneCamera();
    this.range = this.camera;
    /** @type {{ world: World, layout: Layout, fort: Box, target: Box } | null} as the last shot left it */
    this.staged = null;
    /** @type {Insets | undefined} */
    this.insets = undefined;
    /** The look that the camera rests in between shots. */
    this.home = this.camera.look;
    /** @type {number | null} until the camera goes home */
    this.waitMs = null;
    this.isSteered = false;
    /** @type {Box | null} where the present shot has done harm */
    this.harm = null;
  }

  get isSplit() {
    return this.range !== this.camera;
  }

  /** The look in which a pull is measured, even while the camera is on its way there. */
  get aimingLook() {
    return this.isSplit || this.isSteered ? this.range.look : this.home;
  }

  /** Where the sling is on the canvas in that look. */
  get sling() {
    const { size, level, pane } = this.range;
    return Object.assign(new PaneCamera(), { size, level, pane, look: this.aimingLook }).toCanvas(level.sling);
  }

  /** @param {World} world */
  show(world) {
    const { camera } = this;
    const { level } = world;
    const fort = joined([fortOf(level), ...world.pigs.map((pig) => around(pig, 24))]);
    const layout = layoutOf(camera.size, level, fort, this.insets);
    this.staged = { world, layout, fort, target: targetOf(world) };
    Object.assign(camera, { level, pane: layout.closeUp ?? layout.range });
    this.range = layout.closeUp
      ? Object.assign(new PaneCamera(), { size: camera.size, level, pane: layout.range, look: layout.home })
      : camera;
    this.home = layout.closeUp ? this.onTarget() : layout.home;
  }

  /** After a change of the canvas's size. */
  refit() {
    if (!this.staged) return;
    const wasSplit = this.isSplit;
    this.show(this.staged.world);
    if (this.isSteered && wasSplit === this.isSplit) return this.camera.jump(this.camera.look);
    const isShowingTarget = this.waitMs !== null;
    this.isSteered = false;
    this.cutTo(isShowingTarget ? this.onTarget() : this.home);
  }

  /** A new level begins with a look at its pigs. */
  introduce() {
    this.goHome();
    const isShown = !this.isSplit && !this.isCalm();
    this.cutTo(isShown ? this.onTarget() : this.home);
    if (isShown) this.waitMs = TARGET_MS;
  }

  goHome() {
    this.waitMs = null;
    this.isSteered = false;
    this.harm = null;
    this.camera.goal = this.home;
  }

  /** After a shot, which may have moved the pigs. */
  linger() {
    if (this.staged) this.show(this.staged.world);
    this.waitMs = this.isCalm() ? 0 : AFTERMATH_MS;
  }

  /** The player has moved the camera, and it stays there until the next shot. */
  steered() {
    this.waitMs = null;
    this.isSteered = true;
  }

  /** Between the usual look and the other: at the target from near, or, in a close-up, from afar. */
  toggle() {
    if (this.isSteered) return this.goHome();
    this.steered();
    this.camera.goal = this.isSplit ? { ...this.home, scale: this.home.scale * 0.6 } : this.onTarget();
  }

  /**
   * @param {number} ms
   * @param {Shot | null} shot
   * @returns {boolean} whether the camera moves, or soon will
   */
  advance(ms, shot) {
    if (this.waitMs !== null) this.waitMs -= ms;
    if (this.waitMs !== null && this.waitMs <= 0) this.goHome();
    if (shot && !this.isSteered && !this.isCalm()) this.follow(shot);
    return this.camera.advance(this.isCalm() ? Number.POSITIVE_INFINITY : ms) || this.waitMs !== null;
  }

  /** @param {Look} look */
  cutTo(look) {
    Object.assign(this.camera, { look, goal: look });
  }

  onTarget() {
    return this.staged ? this.holding(this.staged.target) : this.home;
  }

  /** @param {Box} box */
  holding(box) {
    const layout = this.staged?.layout;
    return layout ? this.camera.holding(box, layout.margins, layout.closest) : this.home;
  }

  /**
   * Holds the bird and the place where it will hit, so the camera closes in as they meet. Then it holds the harm.
   * @param {Shot} shot
   */
  follow(shot) {
    const { world, ms } = shot;
    const hits = shot.birdsAt(shot.hitMs);
    const [hit] = hits;
    if (!hit || !this.staged) return;
    const { fort } = this.staged;
    const threatened = world.pigs.filter((pig) => Math.abs(pig.x - hit.x) < THREAT).map((pig) => around(pig, 50));
    // A miss is shown with what it missed, and a close-up never cuts its target in half.
    const target = this.isSplit || threatened.length === 0 ? [this.staged.target] : threatened;
    const scene = [
      ...hits.map((bird) => around(bird, this.isSplit ? HIT_REACH / 2 : HIT_REACH, HIT_REACH / 2)),
      ...target,
    ];
    if (ms + LEAD_MS >= shot.hitMs) {
      // Debris that flies out of the fort must not take the camera with it.
      const coming = shot.cues.filter(
        ({ kind, ms: due, x, y }) =>
          kind === 'score' && due < ms + LEAD_MS && x > fort.left && x < fort.right && y > fort.top,
      );
      this.harm = joined([...(this.harm ? [this.harm] : []), ...scene, ...coming.map((cue) => around(cue, 30))]);
    }
    const birds = this.isSplit || ms >= shot.hitMs ? [] : shot.birdsAt(ms).map((bird) => around(bird, 30));
    const box = joined([...(this.harm ? [this.harm] : scene), ...birds]);
    const { pane, floor } = this.camera;
    const highest = floor - (pane.baseline - pane.ceiling) / (this.home.scale * WIDEST);
    this.camera.goal = this.holding({ ...box, top: Math.max(box.top, highest) });
  }
}
