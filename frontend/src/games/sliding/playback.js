import { make, setText } from '../../core/ui/dom.js';
import { t } from '../../core/ui/texts.js';
import { glyph, toolButton } from './icons.js';

/** A long solution plays faster, down to what the server's rate limit allows with room to spare. */
const paceMs = (/** @type {number} */ length) => Math.max(45, Math.min(320, 20_000 / length));

/** Plays a solution, by itself or step by step. */
export class Playback {
  /**
   * @param {(cell: number, isBack: boolean) => boolean} move returns whether the tile moved
   * @param {() => void} [close] adds a button
   */
  constructor(move, close) {
    this.move = move;
    /** @type {number[]} where the blank is at the start, and after each move */
    this.blanks = [];
    this.done = 0;
    this.timer = 0;
    this.progress = make('progress');
    this.progress.setAttribute('aria-label', t('sliding.playback'));
    this.caption = make('span');
    this.optimal = false;
    this.toggle = toolButton('play', '', () => (this.timer ? this.pause() : this.play()));
    this.toggle.classList.add('primary');
    this.back = toolButton('back', t('sliding.playback.back'), () => this.stepByHand(-1));
    this.forward = toolButton('forward', t('sliding.playback.forward'), () => this.stepByHand(1));
    const buttons = make('div', { className: 'sl-row' }, this.back, this.toggle, this.forward);
    if (close) buttons.append(toolButton('close', t('sliding.playback.close'), close));
    const gauge = make('div', { className: 'sl-gauge' }, this.caption, this.progress);
    this.element = make('div', { className: 'sl-playback', hidden: true }, gauge, buttons);
  }

  get length() {
    return this.blanks.length - 1;
  }

  /**
   * @param {number} blank
   * @param {{ cells: number[], optimal: boolean }} solution
   */
  open(blank, { cells, optimal }) {
    Object.assign(this, { blanks: [blank, ...cells], done: 0, optimal });
    this.element.hidden = false;
    this.pause();
  }

  close() {
    this.element.hidden = true;
    this.pause();
  }

  play() {
    this.timer = setInterval(() => this.step(1), paceMs(this.length));
    this.render();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.render();
  }

  /** @param {number} by */
  stepByHand(by) {
    this.pause();
    this.step(by);
  }

  /** @param {number} by */
  step(by) {
    const cell = this.blanks[this.done + by];
    if (cell !== undefined && this.move(cell, by < 0)) this.done += by;
    if (this.done === this.length) this.pause();
    else this.render();
  }

  render() {
    const state = this.timer ? 'pause' : 'play';
    if (this.toggle.dataset.state !== state)
      this.toggle.replaceChildren(glyph(state), make('span', {}, t(`sliding.playback.${state}`)));
    this.toggle.dataset.state = state;
    this.back.disabled = this.done === 0;
    this.toggle.disabled = this.done === this.length;
    this.forward.disabled = this.toggle.disabled;
    Object.assign(this.progress, { max: Math.max(1, this.length), value: this.done });
    setText(this.caption, t(`sliding.playback.${this.optimal ? 'shortest' : 'short'}`, this.done, this.length));
  }
}
