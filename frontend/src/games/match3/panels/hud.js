import { prefersStillness } from '../../../core/stage/motion.js';
import { make, setText } from '../../../core/ui/dom.js';
import { formatCountdown, formatNumber, t } from '../../../core/ui/texts.js';
import { goalIcon, star } from '../art/icons.js';
import { sound } from '../audio.js';
import { cellsInWindow, fly, middleOf } from '../board/flight.js';
import { describeGoal, titleOf } from '../describe.js';

/** @import { Snapshot } from '../../../core/net/wire.js' */
/** @import { Host } from '../../../core/contract.js' */
/** @import { Picture } from '../board/picture.js' */

const CLOCK_TICK_MS = 200;
/** The clock stands at this while the board drops in. */
const RUN_MS = { timed: 300_000, contest: 120_000 };
const LOW = { moves: 5, ms: 30_000, tickingMs: 10_000 };
const MOST_FLYING = 6;

/** Where the three stars stand on the meter. They are spaced evenly, however close their scores are. */
const STAR_PLACES = [0.32, 0.63, 0.94];

/** @param {Element} element */
function bump(element) {
  if (!prefersStillness())
    element.animate({ transform: ['scale(1.3)', 'scale(1)'] }, { duration: 260, easing: 'ease-out' });
}

/**
 * @param {Element} element
 * @param {string} text
 */
function change(element, text) {
  if (element.textContent && element.textContent !== text) bump(element);
  setText(element, text);
}

/**
 * @param {number} score
 * @param {number[]} starScores
 */
function meterShare(score, starScores) {
  const next = starScores.findIndex((needed) => score < needed);
  if (next < 0) return 1;
  const [fromScore, fromPlace] = [starScores[next - 1] ?? 0, STAR_PLACES[next - 1] ?? 0];
  return fromPlace + ((STAR_PLACES[next] - fromPlace) * (score - fromScore)) / (starScores[next] - fromScore);
}

/** Score, moves or time, goals and the star meter, as far as the animation has come. */
export class Hud {
  /**
   * @param {Host} host
   * @param {Picture} picture
   * @param {(isLow: boolean) => void} urge told whether moves or time are running out
   */
  constructor(host, picture, urge) {
    this.host = host;
    this.picture = picture;
    this.urge = urge;
    this.left = make('strong');
    this.score = make('strong', { id: 'm3-score' });
    this.level = make('span', { className: 'm3-meter-level' });
    this.nextStar = make('strong');
    /** @type {HTMLElement[]} */
    this.stars = [];
    /** @type {{ item: HTMLElement, count: HTMLElement }[]} */
    this.goals = [];
    setInterval(() => this.showClock(), CLOCK_TICK_MS);
  }

  /** @param {Snapshot} snapshot */
  build({ mode }) {
    const { boss, riddle, goals, starScores, endsAt, movesLeft, stars } = this.picture.run;
    this.stars = starScores.map((_, index) => {
      const element = star(index < stars);
      element.style.left = `${STAR_PLACES[index] * 100}%`;
      return element;
    });
    this.goals = goals.map((goal) => {
      const count = make('strong');
      const name = make('span', { className: 'unseen' }, describeGoal(goal));
      return { count, item: make('li', { title: describeGoal(goal) }, goalIcon(goal), name, count) };
    });
    this.left.textContent = endsAt || movesLeft !== null ? '' : '∞';
    /** @type {(className: string, label: string, content: Node) => HTMLElement} */
    const part = (className, label, content) =>
      make('div', { className }, make('span', { className: 'm3-label' }, t(label)), content);
    const title = titleOf(this.picture.run).join(' · ') || t(`match3.mode.${mode}`);
    const parts = [
      make('h2', { className: 'm3-title' }, title),
      endsAt ? part('m3-left m3-time', 'match3.time', this.left) : part('m3-left', 'match3.moves', this.left),
    ];
    // A boss shows his own health.
    if (goals.length && !boss)
      parts.push(part('m3-goals', 'match3.goals', make('ul', {}, ...this.goals.map(({ item }) => item))));
    else if (starScores.length && !boss) parts.push(part('m3-goals', 'match3.next-star', this.nextStar));
    if (!riddle) parts.push(part('m3-score', 'match3.score', this.score));
    if (starScores.length) {
      const meter = make('div', { className: 'm3-meter' }, this.level, ...this.stars);
      meter.setAttribute('role', 'img');
      parts.push(meter);
    }
    this.host.hud.replaceChildren(make('div', { className: 'm3-hud' }, ...parts));
  }

  update() {
    const { riddle, score, movesLeft, goals, done, starScores, stars } = this.picture.run;
    change(this.score, formatNumber(score));
    if (movesLeft !== null) {
      change(this.left, String(movesLeft));
      this.showUrgency(!riddle && movesLeft <= LOW.moves);
    }
    for (const [index, { item, count }] of this.goals.entries()) {
      const left = goals[index].count - done[index];
      change(count, formatNumber(left));
      item.classList.toggle('met', left === 0);
    }
    const next = starScores.find((needed) => score < needed);
    setText(this.nextStar, next ? formatNumber(next) : t('match3.all-stars'));
    this.level.style.width = `${meterShare(score, starScores) * 100}%`;
    this.level.parentElement?.setAttribute('aria-label', t('match3.stars', stars));
    for (const [index, element] of this.stars.entries()) {
      const lit = index < stars;
      if (lit && !element.classList.contains('lit')) sound('star', index);
      element.classList.toggle('lit', lit);
    }
    this.showClock();
  }

  showClock() {
    const { endsAt } = this.picture.run;
    const { room } = this.host;
    if (!endsAt) return;
    const ms = room.state?.status === 'playing' ? endsAt - room.now() : 0;
    const text = formatCountdown(Math.min(ms, RUN_MS[this.host.isContest ? 'contest' : 'timed']));
    if (text !== this.left.textContent && ms > 0 && ms <= LOW.tickingMs && !this.host.isRival) sound('tick');
    setText(this.left, text);
    this.showUrgency(ms <= LOW.ms);
  }

  /** @param {boolean} isLow */
  showUrgency(isLow) {
    const urgent = isLow && this.host.room.state?.status === 'playing';
    this.left.parentElement?.classList.toggle('low', urgent);
    this.urge(urgent);
  }

  /**
   * Gems that a goal still asks for fly to it.
   * @param {number[]} cells about to be cleared
   */
  collect(cells) {
    if (prefersStillness() || document.hidden) return;
    const { run } = this.picture;
    for (const [index, goal] of run.goals.entries()) {
      if (goal.kind !== 'collect' || run.done[index] >= goal.count) continue;
      const wanted = cells.filter((cell) => run.cells[cell].piece?.colour === goal.colour);
      if (wanted.length === 0) continue;
      const [place, to] = [cellsInWindow(this.picture), middleOf(this.goals[index].item)];
      for (const [nth, cell] of wanted.slice(0, MOST_FLYING).entries())
        fly(goalIcon(goal), place(cell), to, 480 + nth * 60);
    }
  }
}
