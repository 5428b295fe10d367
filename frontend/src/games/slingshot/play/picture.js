import { prefersStillness } from '../../../core/stage/motion.js';
import { paintAir, paintGust } from '../art/air.js';
import { fill, line } from '../art/brush.js';
import { paintBackdrop, paintGround } from '../art/scenery.js';
import { clamp } from '../view/camera.js';
import { isNight } from '../view/night.js';
import { Viewport } from '../view/viewport.js';
import { Coach } from './coach.js';
import { Effects } from './effects.js';
import { Flock } from './flock.js';
import { Framing } from './framing.js';
import { Herd } from './herd.js';
import { TRUE_TO_LIFE } from './layout.js';
import { rehearse } from './rehearsal.js';
import { Roost } from './roost.js';
import { hillSizeIn, Vista } from './vista.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Point } from '../types.js' */
/** @import { PaneCamera } from '../view/pane.js' */
/** @import { Layout } from './layout.js' */
/** @import { Playback } from './playback.js' */

/** @typedef {{ playback: Playback, layout: Layout, seconds: number, night: boolean, pull: Point | null }} Frame */

/** Between two frames of the idle animation. Clouds drift slowly; wind and the coach's hand need more frames. */
const IDLE_MS = { calm: 90, lively: 33 };
/** In CSS pixels: how far the close-up's lower edge sags, and the size of the tail that points at the target. */
const [SAG, TAIL] = [12, 16];

/** The stage: it draws a playback through the cameras, and keeps the frames coming while anything moves. */
export class Picture {
  /**
   * @param {HTMLElement} table
   * @param {{ drawn: () => void, resized: () => void }} owner
   */
  constructor(table, owner) {
    this.owner = owner;
    /** @type {Playback | null} */
    this.playback = null;
    this.framing = new Framing(prefersStillness);
    this.camera = this.framing.camera;
    this.viewport = new Viewport(table, { draw: (pen) => this.draw(pen), resized: () => this.refit() }, this.camera);
    this.stage = this.viewport.stage;
    const { sprites } = this.viewport;
    this.roost = new Roost(sprites);
    this.flock = new Flock(sprites);
    this.herd = new Herd(sprites);
    this.coach = new Coach();
    this.effects = new Effects();
    /** Those at the sling, which a close-up of the target does not show. */
    this.nearEffects = new Effects();
    this.vista = new Vista();
    this.idleTimer = 0;
    this.stage.drive = (ms) => this.advance(ms);
  }

  get rig() {
    return this.framing.staged?.layout.rig ?? TRUE_TO_LIFE;
  }

  /** CSS pixels on the screen for one of the pull. */
  get pullScale() {
    return this.framing.aimingLook.scale * this.rig.reach;
  }

  /** @param {Playback} playback */
  show(playback) {
    this.playback = playback;
    this.framing.show(playback.world);
    this.effects = new Effects();
    this.nearEffects = new Effects();
    this.herd = new Herd(this.viewport.sprites);
    Object.assign(this.roost, { pull: null, snap: null });
    this.stage.timeline.clear();
    this.stage.redraw();
    rehearse(this, playback.world.level);
  }

  refit() {
    // The style sheet puts the safe area's insets there, which a script cannot read by name.
    const style = getComputedStyle(this.stage.container);
    const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map(
      (side) => Number.parseFloat(style.getPropertyValue(`scroll-margin-${side}`)) || 0,
    );
    this.framing.insets = { top, right, bottom, left };
    this.framing.refit();
    if (!this.playback) return;
    rehearse(this, this.playback.world.level);
    this.owner.resized();
  }

  /** @param {number} ms */
  advance(ms) {
    const { playback } = this;
    if (!playback) return false;
    const scaled = ms * playback.speed;
    const parts = [this.effects, this.nearEffects, this.roost, this.herd];
    for (const part of parts) part.advance(scaled);
    const isPlaying = playback.advance(ms);
    if (playback.flying) this.flock.extendTrail(playback.flying, this.rig);
    // The playback's cues may just have set one of them going.
    const isLively = parts.some((part) => part.advance(0));
    return this.framing.advance(scaled, playback.flying) || isPlaying || isLively;
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { playback, framing, roost, coach, camera } = this;
    if (!playback || !framing.staged) return;
    const { level } = playback.world;
    const { range } = framing;
    const seconds = prefersStillness() ? 0 : performance.now() / 1000;
    const lesson = coach.momentOf(playback, !roost.pull && camera.look === framing.home);
    const { layout } = framing.staged;
    const frame = { playback, layout, seconds, night: isNight(), pull: roost.pull ?? coach.pullAt(lesson) };

    this.drawPane(pen, range, frame);
    if (framing.isSplit) this.drawCloseUp(pen, frame);
    if (lesson !== null) coach.drawPull(pen, lesson, range.toCanvas(level.sling), this.pullScale);
    coach.drawTap(pen, playback, range);
    this.owner.drawn();

    clearTimeout(this.idleTimer);
    const isLively = level.wind || level.gusts.length > 0 || frame.pull || lesson !== null;
    if (seconds > 0 && !document.hidden)
      this.idleTimer = setTimeout(() => this.stage.redraw(), isLively ? IDLE_MS.lively : IDLE_MS.calm);
  }

  /**
   * The upper pane, whose tail points down at what it enlarges.
   * @param {Pen} pen
   * @param {Frame} frame
   */
  drawCloseUp(pen, frame) {
    const { camera, framing } = this;
    const { width } = camera.size;
    const y = camera.pane.bottom;
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, y);
    pen.clip();
    this.drawPane(pen, camera, frame);
    pen.restore();

    const x = Math.round(clamp(framing.range.toCanvas({ x: camera.look.x, y: 0 }).x, 2 * TAIL, width - 2 * TAIL));
    const rim = `M-4 ${y - 3}H${width + 4}v7H${x + TAIL}q${-SAG} 2 ${-TAIL} ${TAIL}q${SAG - TAIL} ${2 - TAIL} ${-TAIL} ${-TAIL}H-4z`;
    fill(pen, `M0 ${y}h${width}v11H0z`, 'rgba(30,15,30,0.18)');
    line(pen, rim, 4);
    fill(pen, rim, '#fff6dc');
  }

  /**
   * @param {Pen} pen
   * @param {PaneCamera} camera
   * @param {Frame} frame
   */
  drawPane(pen, camera, frame) {
    const { playback, layout, seconds, night, pull } = frame;
    const { world, flying } = playback;
    const { level } = world;
    const { viewport, flock, effects } = this;
    const [isRange, isAction] = [camera === this.framing.range, camera === this.camera];
    const { scale } = camera.look;
    const pixel = 1 / scale;
    const { left, right, top, bottom } = camera.view;
    const slack = isAction ? 12 * pixel : 0;
    const view = { left: left - slack, right: right + slack, top: top - slack, bottom: bottom + slack };
    const rig = isRange ? layout.rig : TRUE_TO_LIFE;
    const vista = isAction ? null : this.vista;
    vista?.prepare(camera, level, night, this.stage.scale);
    // Sprites come in two sizes only, so that none is painted while the camera closes in.
    const detail = isRange && scale < layout.home.scale * 1.1 ? layout.home.scale : Math.max(scale, layout.closest);

    pen.save();
    if (isAction) pen.translate(Math.sin(seconds * 70) * effects.shake, Math.cos(seconds * 83) * effects.shake * 0.6);
    viewport.enterLevel(pen, camera, detail);
    if (vista) vista.draw(pen, 'sky');
    else paintBackdrop(pen, level, view, seconds, night, { size: hillSizeIn(camera), hasSun: isRange });
    paintAir(pen, level, view, seconds);
    for (const gust of level.gusts) paintGust(pen, gust, seconds);
    flock.drawTrail(pen, Math.max(2.4, 1.7 * pixel));
    this.herd.draw(pen, playback, { ...frame, pixel });
    if (vista) vista.draw(pen, 'earth');
    else paintGround(pen, level, view, night);
    viewport.sharpenFor(Math.max(layout.closest, scale));
    if (isRange || Math.abs(level.sling.x - camera.look.x) < right - left)
      this.roost.draw(pen, playback, { ...frame, rig });
    if (pull) flock.drawArc(pen, world, pull, Math.max(4.5, 4.2 * pixel));
    if (flying) flock.drawFlying(pen, flying, rig, { top, pixel });
    if (isAction) effects.draw(pen, layout.closest * this.stage.scale);
    if (isRange) this.nearEffects.draw(pen, viewport.scaleOf(camera));
    pen.restore();
  }
}
