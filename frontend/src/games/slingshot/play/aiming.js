import { haptics } from '../../../core/stage/haptics.js';
import { followKeys } from '../../../core/stage/input.js';
import { keyOf } from '../../../core/stage/keys.js';
import { make, setText } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { radians } from '../level.js';
import { clamp } from '../view/camera.js';
import { followGestures } from '../view/gestures.js';
import { sounds } from './audio.js';

/** @import { Point } from '../types.js' */
/** @import { Drag } from '../view/gestures.js' */
/** @import { Picture } from './picture.js' */

/**
 * @typedef {object} Orders
 * @property {() => boolean} takeBird makes the next bird ready, if there is one for this viewer
 * @property {(pull: Point) => void} launch
 * @property {() => boolean} tap returns whether there was a power to use
 * @property {() => void} fastForward
 * @property {() => void} retry
 * @property {(text: string) => void} announce
 */

/** In pixels of the pull: a press this near the sling starts one. */
const NEAR = 280;
/** A press this near holds the bird itself, which then stays under the pointer. */
const ON_BIRD = 30;
const LEAST_POWER = 7;
const CREAK_EVERY = 14;
const KEY_PAN = 70;
const KEY_ZOOM = 1.2;

/** @type {Record<string, [angle: number, power: number] | undefined>} */
const AIM_KEYS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] };
/** @type {Record<string, Point | undefined>} */
const PAN_KEYS = {
  a: { x: KEY_PAN, y: 0 },
  d: { x: -KEY_PAN, y: 0 },
  w: { x: 0, y: KEY_PAN },
  s: { x: 0, y: -KEY_PAN },
};
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { '+': KEY_ZOOM, '=': KEY_ZOOM, '-': 1 / KEY_ZOOM };

/** Turns the mouse, fingers, keys and a screen reader's sliders into pulls, taps and moves of the camera. */
export class Aiming {
  /**
   * @param {Picture} picture
   * @param {Orders} orders
   */
  constructor(picture, orders) {
    this.picture = picture;
    this.orders = orders;
    this.angle = this.slider('angle', -180, 180, 35);
    this.power = this.slider('power', LEAST_POWER, 100, 80);
    this.grip = make('button', { className: 'sg-grip', type: 'button', onclick: () => this.act() });
    this.grip.append(make('span', { className: 'unseen' }, t('slingshot.fire')));
    this.readout = make('span', { className: 'sg-readout', hidden: true });
    this.readout.setAttribute('aria-hidden', 'true');
    this.controls = make('div', { className: 'sg-controls' }, this.angle, this.power, this.grip, this.readout);
    picture.stage.frame.append(this.controls);

    followKeys((event) => this.key(event));
    followGestures(picture.viewport, {
      press: (point) => this.press(point),
      hover: (point) => picture.stage.canvas.classList.toggle('sg-near', point !== null && this.isNear(point)),
      click: () => picture.playback?.flying || this.look(() => picture.framing.toggle()),
      steered: () => picture.framing.steered(),
    });
  }

  get maxPull() {
    return this.picture.playback?.world.constants.maxPull ?? 0;
  }

  /**
   * @param {'angle' | 'power'} name
   * @param {number} min
   * @param {number} max
   * @param {number} value
   */
  slider(name, min, max, value) {
    const slider = make('input', {
      type: 'range',
      className: 'unseen',
      min: `${min}`,
      max: `${max}`,
      value: `${value}`,
    });
    slider.setAttribute('aria-label', t(`slingshot.${name}`));
    slider.addEventListener('input', () => this.aimBySliders());
    slider.addEventListener('focus', () => this.picture.playback?.shot || this.aimBySliders());
    slider.addEventListener('keydown', (event) => {
      const isOwn = event.key in AIM_KEYS || event.ctrlKey || event.metaKey || event.altKey;
      if (!isOwn && this.key(event)) event.preventDefault();
    });
    return slider;
  }

  /** Keeps the fire button and the readout over the sling. */
  place() {
    const { camera, framing, roost, pullScale } = this.picture;
    const { x, y } = framing.sling;
    // Off the canvas, taking the focus would scroll the stage.
    const [left, top] = [clamp(x, 0, camera.size.width - 1), clamp(y, 0, camera.size.height - 1)];
    this.controls.style.transform = `translate(${left}px, ${top}px)`;
    this.controls.style.setProperty('--sg-grip', `${2 * ON_BIRD * pullScale}px`);
    if (!roost.pull && !this.readout.hidden) this.readout.hidden = true;
  }

  /** @param {Point} point on the canvas */
  isNear(point) {
    const { framing, pullScale } = this.picture;
    const { sling } = framing;
    if (framing.isSplit) return point.y > framing.range.pane.top;
    return Math.hypot(point.x - sling.x, point.y - sling.y) < NEAR * pullScale;
  }

  /**
   * @param {Point} point
   * @returns {Drag | null}
   */
  press(point) {
    const { framing, roost } = this.picture;
    const nothing = () => {};
    if (this.orders.tap()) return { move: nothing, end: nothing, cancel: nothing };
    if (!this.isNear(point) || !this.orders.takeBird()) return null;

    // The pull is measured on the screen from here on, so nothing that the camera does can change it.
    const scale = this.picture.pullScale;
    const { sling } = framing;
    const from = Math.hypot(point.x - sling.x, point.y - sling.y) < ON_BIRD * scale ? sling : point;
    if (!framing.isSteered) framing.goHome();
    this.readout.hidden = true;
    this.draw({ x: 0, y: 0 });
    haptics.tap();
    return {
      isFirm: true,
      move: ({ x, y }) => roost.pull && this.draw({ x: (x - from.x) / scale, y: (y - from.y) / scale }),
      end: () => this.letGo(),
      cancel: () => this.draw(null),
    };
  }

  /** @param {Point | null} wanted */
  draw(wanted) {
    const { roost, stage } = this.picture;
    const before = roost.pull ? Math.hypot(roost.pull.x, roost.pull.y) : 0;
    const length = wanted ? Math.hypot(wanted.x, wanted.y) : 0;
    const allowed = Math.min(length, this.maxPull);
    roost.pull =
      wanted && length > allowed ? { x: (wanted.x * allowed) / length, y: (wanted.y * allowed) / length } : wanted;
    if (wanted && Math.floor(allowed / CREAK_EVERY) !== Math.floor(before / CREAK_EVERY))
      sounds.stretch(allowed / this.maxPull);
    if (allowed === this.maxPull && before < allowed - 0.01) haptics.tap();
    stage.redraw();
  }

  letGo() {
    const { roost, playback } = this.picture;
    const { pull } = roost;
    this.draw(null);
    if (!pull || !playback) return;
    const rounded = { x: Math.round(pull.x * 10) / 10, y: Math.round(pull.y * 10) / 10 };
    const length = Math.hypot(rounded.x, rounded.y);
    if (length < playback.world.constants.minPull) return;
    // The keys go on from the last shot, however it was aimed.
    this.angle.valueAsNumber = Math.round((Math.atan2(pull.y, -pull.x) * 180) / Math.PI);
    this.power.valueAsNumber = Math.round((100 * length) / this.maxPull);
    this.orders.launch(rounded);
  }

  aimBySliders() {
    if (!this.orders.takeBird()) return false;
    const [angle, power] = [this.angle.valueAsNumber, this.power.valueAsNumber];
    const length = (this.maxPull * power) / 100;
    this.picture.framing.goHome();
    this.draw({ x: -Math.cos(radians(angle)) * length, y: Math.sin(radians(angle)) * length });
    setText(this.readout, t('slingshot.readout', angle, power));
    this.readout.hidden = false;
    return true;
  }

  /** The one button: it fires, then uses the power, then hurries the shot. */
  act() {
    if (this.orders.tap()) return;
    if (this.picture.playback?.shot) this.orders.fastForward();
    else if (this.aimBySliders()) this.letGo();
  }

  /** @param {() => void} move */
  look(move) {
    move();
    this.picture.stage.redraw();
    return true;
  }

  /** @param {KeyboardEvent} event */
  key({ key, code, shiftKey, repeat, target }) {
    const { camera, framing } = this.picture;
    const letter = keyOf({ key, code });
    const [aim, pan, zoom] = [AIM_KEYS[key], PAN_KEYS[letter], ZOOM_KEYS[key]];
    if (aim) {
      const stride = shiftKey ? 5 : 1;
      this.angle.valueAsNumber = clamp(this.angle.valueAsNumber + aim[0] * stride, -180, 180);
      this.power.valueAsNumber = clamp(this.power.valueAsNumber + aim[1] * stride, LEAST_POWER, 100);
      if (!this.aimBySliders()) return false;
      this.orders.announce(t('slingshot.said.aim', this.angle.valueAsNumber, this.power.valueAsNumber));
    } else if (pan || zoom) {
      this.look(() => (pan ? camera.pan(pan) : camera.zoom(zoom ?? 1)));
      framing.steered();
    } else if (key === ' ' || key === 'Enter') {
      if (target instanceof Element && target.closest('button, a')) return false;
      if (!repeat) this.act();
    } else if (letter === 'z') this.look(() => framing.toggle());
    else if (letter === 'f') this.orders.fastForward();
    else if (letter === 'r') this.orders.retry();
    else if (key === 'Escape' && this.picture.roost.pull) this.draw(null);
    else return false;
    return true;
  }
}
