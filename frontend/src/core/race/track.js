import { nameOf } from '../room/people.js';
import { chime } from '../stage/cues.js';
import { prefersStillness } from '../stage/motion.js';
import { find, make, setText } from '../ui/dom.js';
import { reportRefusal } from '../ui/refusals.js';
import { t } from '../ui/texts.js';

/** @import { Host } from '../contract.js' */
/** @import { Lane } from './lane.js' */
/** @import { View } from './race.js' */

const TICK_MS = 100;
const COUNT_FROM = 3;

/** All that a race shows round its two boards: the start gate, the countdown, and the small board's caption. */
export class Track {
  /**
   * @param {Host} host
   * @param {Lane[]} lanes
   * @param {() => View} view
   */
  constructor(host, lanes, view) {
    this.host = host;
    this.lanes = lanes;
    this.view = view;
    /** An onlooker has put the other board on the table. */
    this.isSwapped = false;
    this.isAsking = false;

    this.title = make('h2');
    this.goal = make('p', { className: 'race-goal' });
    this.marks = lanes.map(() => make('li'));
    this.button = make('button', { className: 'button primary', type: 'button', onclick: () => this.sayReady() });
    this.count = make('strong', { className: 'race-count' });
    const flags = make('img', { alt: '', src: new URL('flags.svg', import.meta.url).href });
    const list = make('ul', {}, ...this.marks);
    list.setAttribute('aria-live', 'polite');
    this.card = make('section', { className: 'card' }, flags, this.title, this.goal, list, this.button);
    this.gate = make('div', { className: 'race-gate' }, this.card, this.count);

    this.owner = make('bdi', { className: 'race-owner' });
    this.name = make('bdi');
    this.standing = make('strong');
    this.window = make('div', { className: 'race-window' });
    this.swap = make('button', { className: 'race-swap', type: 'button', onclick: () => this.swapBoards() });
    const caption = make('p', {}, this.name, this.standing);
    this.aside = make('div', { className: 'race-aside' }, this.window, caption, this.swap);
    this.strip = make('div', { className: 'race-strip' }, this.aside);

    find('#room').classList.add('racing');
    host.table.append(this.gate, this.owner);
    host.hud.append(this.strip);
    setInterval(() => this.render(), TICK_MS);
  }

  async sayReady() {
    if (this.isAsking) return;
    this.isAsking = true;
    this.render();
    const refusal = await this.host.room.play({ type: 'ready' });
    this.isAsking = false;
    this.render();
    reportRefusal(refusal);
  }

  swapBoards() {
    this.isSwapped = !this.isSwapped;
    this.render();
  }

  go() {
    chime('A5 E6', 40);
    this.host.announce(t('race.go'));
  }

  render() {
    const { state } = this.host.room;
    if (!state) return;
    const { ready, startsAt, boards } = this.view();
    const { seat } = state;
    const [large, small] = this.isSwapped && seat === null ? [...this.lanes].reverse() : this.lanes;
    if (small.table.parentElement !== this.window) {
      this.window.replaceChildren(small.table);
      this.host.table.prepend(large.table);
      small.hud.remove();
      this.strip.prepend(large.hud);
    }
    find('#room').classList.toggle('unstarted', !boards);
    this.gate.hidden = Boolean(boards);
    this.owner.hidden = seat !== null || !boards;
    find('#room').classList.toggle('onlooking', !this.owner.hidden);
    this.swap.hidden = seat !== null;
    if (boards) {
      setText(this.owner, t('race.watching', nameOf(state, large.seat)));
      setText(this.name, nameOf(state, small.seat));
      setText(this.standing, small.game.standing?.() ?? '');
      this.swap.title = t('race.swap', nameOf(state, small.seat));
      this.swap.setAttribute('aria-label', this.swap.title);
      return;
    }

    const isCounting = startsAt !== null && state.status === 'playing';
    this.showCount(isCounting ? Math.ceil((startsAt - this.host.room.now()) / 1000) : null);
    this.card.hidden = isCounting;
    setText(this.title, t(state.status === 'over' ? 'race.not-run' : 'race.on-your-marks'));
    setText(this.goal, t(`${state.game}.race.goal`, Number(state.options.rows), Number(state.options.cols)));
    const isReady = (/** @type {number} */ which) => ready[which] || (which === seat && this.isAsking);
    for (const [index, { seat: which }] of this.lanes.entries()) {
      const name = nameOf(state, which);
      const key = isReady(which) ? 'race.is-ready' : 'race.is-not-ready';
      setText(this.marks[index], which === seat ? t(`${key}.you`) : t(key, name));
      this.marks[index].classList.toggle('ready', isReady(which));
      this.marks[index].hidden = state.status !== 'playing';
    }
    const wasHidden = this.button.hidden;
    this.button.hidden = seat === null || state.status !== 'playing';
    this.button.disabled = seat !== null && isReady(seat);
    setText(this.button, t(this.button.disabled ? 'race.waiting' : 'race.ready'));
    if (wasHidden && !this.button.hidden) this.button.focus({ preventScroll: true });
  }

  /** @param {number | null} seconds */
  showCount(seconds) {
    const text = seconds === null ? '' : String(Math.max(1, Math.min(COUNT_FROM, seconds)));
    if (text === this.count.textContent) return;
    this.count.textContent = text;
    if (!text) return;
    chime('A4', 0);
    this.host.announce(text);
    if (!prefersStillness())
      this.count.animate({ transform: ['scale(1.35)', 'scale(1)'] }, { duration: 380, easing: 'ease-out' });
  }
}
