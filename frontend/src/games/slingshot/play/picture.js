import { prefersStillness } from '../../../core/stage/motion.js';
import { blend, placesFrom, roundedRect } from '../../../core/stage/shapes.js';
import { paintAir, paintGust } from '../art/air.js';
import { BIRDS } from '../art/birds.js';
import { fill, inked, oval } from '../art/brush.js';
import { SCENERIES } from '../art/sceneries.js';
import { paintBackdrop, paintGround } from '../art/scenery.js';
import { radians } from '../level.js';
import { isNight, Viewport } from '../view/viewport.js';
import { Effects } from './effects.js';
import { blinks, Flock } from './flock.js';
import { Framing } from './framing.js';
import { rehearse } from './rehearsal.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { Piece } from '../types.js' */
/** @import { Playback } from './playback.js' */

/** Between two frames of the idle animation. Clouds drift slowly; wind needs more frames. */
const IDLE_MS = { calm: 90, windy: 33 };
const WINCE_MS = 700;
const FRIGHT_DISTANCE = 260;

/** The stage: it draws a playback through the camera, and keeps the frames coming while anything moves. */
export class Picture {
  /**
   * @param {HTMLElement} table
   * @param {() => void} drawn
   */
  constructor(table, drawn) {
    this.drawn = drawn;
    /** @type {Playback | null} */
    this.playback = null;
    this.viewport = new Viewport(table, { draw: (pen) => this.draw(pen), resized: () => this.framing.refit() });
    this.stage = this.viewport.stage;
    this.camera = this.viewport.camera;
    this.framing = new Framing(this.camera);
    this.flock = new Flock(this.viewport.sprites);
    this.effects = new Effects();
    /** @type {Map<number, number>} when each pig was last hurt */
    this.hurtAt = new Map();
    this.idleTimer = 0;
    this.stage.drive = (ms) => this.advance(ms);
  }

  /** @param {Playback} playback */
  show(playback) {
    this.playback = playback;
    this.camera.level = playback.world.level;
    this.effects = new Effects();
    this.hurtAt.clear();
    Object.assign(this.flock, { pull: null, snap: null });
    this.stage.timeline.clear();
    this.stage.redraw();
    rehearse(this, playback.world.level);
  }

  /** @param {number} ms */
  advance(ms) {
    const { playback } = this;
    if (!playback) return false;
    const scaled = ms * playback.speed;
    const hadEffects = this.effects.advance(scaled);
    const isPlaying = playback.advance(ms);
    return [
      hadEffects || this.effects.live.length > 0,
      isPlaying,
      this.flock.advance(scaled, playback.flying),
      this.framing.advance(scaled, playback.flying),
    ].includes(true);
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { playback, flock, effects } = this;
    if (!playback) return;
    const { world, flying } = playback;
    const { level } = world;
    const seconds = prefersStillness() ? 0 : performance.now() / 1000;
    const night = isNight();
    const { left, right, top, bottom } = this.camera.view;
    const view = { left: left - 30, right: right + 30, top: top - 30, bottom: bottom + 30 };

    pen.save();
    pen.translate(Math.sin(seconds * 70) * effects.shake, Math.cos(seconds * 83) * effects.shake * 0.6);
    this.viewport.enterLevel(pen);
    paintBackdrop(pen, level, view, seconds, night);
    paintAir(pen, level, view, seconds);
    for (const gust of level.gusts) paintGust(pen, gust, seconds);
    flock.drawTrail(pen);
    this.drawPieces(pen, playback, seconds);
    paintGround(pen, level, view, night);
    flock.drawSling(pen, playback, seconds);
    flock.drawArc(pen, world);
    if (flying) flock.drawFlying(pen, flying);
    effects.draw(pen, this.viewport.scale);
    pen.restore();
    this.drawOverview(pen, playback, night);
    this.drawn();

    clearTimeout(this.idleTimer);
    const idleMs = level.wind || level.gusts.length > 0 ? IDLE_MS.windy : IDLE_MS.calm;
    if (seconds > 0 && !document.hidden) this.idleTimer = setTimeout(() => this.stage.redraw(), idleMs);
  }

  /**
   * @param {Pen} pen
   * @param {Playback} playback
   * @param {number} seconds
   */
  drawPieces(pen, playback, seconds) {
    const { world } = playback;
    const { sprites } = this.viewport;
    const place = placesFrom(pen);
    for (const piece of world.pieces.values()) {
      const harm = piece.maxHp > 0 ? 1 - piece.hp / piece.maxHp : 0;
      const block = world.blockOf(piece.id);
      const pig = !block && world.pigOf(piece.id);
      place(piece.x, piece.y, radians(piece.angle));
      if (block) sprites.block(pen, block, world.level.background, harm < 0.04 ? 0 : Math.ceil(harm * 3));
      if (pig) sprites.pig(pen, pig, this.moodOf(piece, playback, seconds), Math.ceil(harm * 2));
    }
    place(0, 0);
  }

  /**
   * @param {Piece} pig
   * @param {Playback} playback
   * @param {number} seconds
   */
  moodOf({ id, x, y }, { world, flying }, seconds) {
    if (world.stars === 0) return 'smug';
    if (flying && performance.now() - (this.hurtAt.get(id) ?? -WINCE_MS) < WINCE_MS) return 'hurt';
    const isNear = flying?.birdsAt().some((bird) => Math.hypot(bird.x - x, bird.y - y) < FRIGHT_DISTANCE);
    const { pull } = this.flock;
    if (isNear || (pull && Math.hypot(pull.x, pull.y) > world.constants.maxPull * 0.8)) return 'scared';
    return blinks(seconds, id) ? 'blink' : 'calm';
  }

  /**
   * The whole level in small, whenever the camera cannot hold it, so that the target is in sight while aiming.
   * @param {Pen} pen
   * @param {Playback} playback
   * @param {boolean} night
   */
  drawOverview(pen, playback, night) {
    const { camera, flock } = this;
    const { world, flying } = playback;
    const { level } = world;
    if (camera.size.width / camera.look.scale >= level.width + 40 || world.stars !== undefined) return;
    const widest = camera.isUpright ? camera.size.width - 20 : camera.size.width * 0.28;
    const scale = Math.min(widest / level.width, (camera.size.height * 0.22) / 520);
    const [width, height] = [level.width * scale, 520 * scale];
    const [left, top] = [(camera.size.width - width) / 2, camera.isUpright ? 76 : 12];
    const scenery = SCENERIES[level.background];

    pen.save();
    roundedRect(pen, left, top, width, height, 12);
    pen.lineWidth = 4;
    pen.strokeStyle = 'rgba(255,255,255,0.75)';
    pen.stroke();
    pen.fillStyle = blend(pen.createLinearGradient(0, top, 0, top + height), night ? scenery.night : scenery.sky);
    pen.fill();
    pen.clip();
    pen.translate(left, top + height);
    pen.scale(scale, scale);
    pen.translate(0, -level.ground - 24);
    const { view } = camera;
    fill(pen, `M${view.left} -999H${view.right}V999H${view.left}z`, 'rgba(255,255,255,0.16)');
    for (const gust of level.gusts) paintGust(pen, gust);
    flock.drawTrail(pen, 1.1 / scale);
    this.drawPieces(pen, playback, 0);
    fill(pen, `M0 ${level.ground}h${level.width}v30H0z`, scenery.soil);
    flock.drawSling(pen, playback, 0);
    flock.drawArc(pen, world, 2.4 / scale);
    if (flying)
      for (const { x, y } of flying.birdsAt()) inked(pen, oval(x, y, 4 / scale), BIRDS[flying.bird].coat, 1 / scale);
    pen.restore();
  }
}
