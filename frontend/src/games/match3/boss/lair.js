import { prefersStillness } from '../../../core/stage/motion.js';
import { make, setText } from '../../../core/ui/dom.js';
import { formatNumber, t } from '../../../core/ui/texts.js';
import { cellIcon, painted } from '../art/icons.js';
import { gemName } from '../describe.js';
import { COLOUR_SIGNS } from '../notation.js';
import { lordFigure } from './lord.js';
import { paintSign } from './marks.js';

/** @import { Boss, Run } from '../types.js' */

/** @typedef {'hurt' | 'laughing' | 'casting'} Mood */

/** @type {Record<Mood, number>} */
const MOOD_MS = { hurt: 520, laughing: 1100, casting: 900 };
/** A blow of this much is shown as a heavy one. */
const HEAVY = 15;

/** The dark lord above the board, with his health and what he will do next. */
export class Lair {
  /**
   * @param {Boss} boss
   * @param {number} health at its fullest
   */
  constructor(boss, health) {
    this.full = health;
    this.figure = make('div', { className: 'm3-perch' }, lordFigure(boss.id));
    this.count = make('b');
    this.bar = make('div', { className: 'm3-health' }, make('i'), make('i'), this.count);
    this.bar.setAttribute('role', 'img');
    this.threat = make('p', { className: 'm3-threat' });
    this.shield = make('p', { className: 'm3-shield' });
    this.element = make('div', { className: `m3-lair ${boss.id}` }, this.figure, this.threat, this.shield, this.bar);
    this.shown = '';
    this.moodTimer = 0;
  }

  /** @param {number} left */
  showHealth(left) {
    this.bar.style.setProperty('--share', String(left / this.full));
    this.bar.setAttribute('aria-label', t('match3.goal.boss', left));
    setText(this.count, formatNumber(left));
    this.element.classList.toggle('beaten', left === 0);
  }

  /** @param {Run} run */
  showPlan({ threat, cornered, done }) {
    const isGuarded = Boolean(cornered) && done[0] < this.full;
    const plan = [threat?.attack, threat?.inMoves, threat?.weakColour, isGuarded].join();
    if (plan === this.shown) return;
    this.shown = plan;
    this.element.classList.toggle('cornered', isGuarded);
    this.threat.classList.toggle('due', threat?.inMoves === 1);
    this.threat.replaceChildren();
    if (threat)
      this.threat.append(
        painted((pen) => paintSign(pen, threat.attack), 28),
        make('b', {}, String(threat.inMoves)),
        make('small', {}, t('match3.boss.strikes')),
      );
    const weak = threat?.weakColour;
    const signs = isGuarded ? ['@', '@'] : weak === undefined ? [] : [COLOUR_SIGNS[weak]];
    const name = weak === undefined ? t('match3.boss.pair') : gemName(weak);
    this.shield.replaceChildren();
    if (signs.length)
      this.shield.append(
        make('span', { className: 'm3-buckler' }, ...signs.map(cellIcon)),
        make('small', {}, t('match3.boss.weak')),
        make('span', { className: 'unseen' }, name),
      );
  }

  /** @param {Mood} mood */
  react(mood) {
    clearTimeout(this.moodTimer);
    this.figure.className = `m3-perch ${mood}`;
    this.moodTimer = setTimeout(() => this.figure.classList.remove(mood), MOOD_MS[mood]);
  }

  /** @param {number} change of his health */
  showChange(change) {
    const isHeavy = change <= -HEAVY;
    this.react(change < 0 ? 'hurt' : 'laughing');
    if (prefersStillness() || document.hidden) return;
    const className = `m3-damage ${change > 0 ? 'healed' : isHeavy ? 'heavy' : ''}`;
    const number = make('b', { className }, `${change < 0 ? '−' : '+'}${formatNumber(Math.abs(change))}`);
    number.setAttribute('aria-hidden', 'true');
    number.style.left = `${50 + (Math.random() < 0.5 ? -1 : 1) * (12 + Math.random() * 10)}%`;
    this.element.append(number);
    number.animate(
      {
        transform: ['scale(0.4)', 'translateY(-0.4em) scale(1.2)', 'translateY(-1em)', 'translateY(-1.3em)'],
        opacity: [1, 1, 1, 0],
      },
      900,
    ).onfinish = () => number.remove();
    if (change > 0) return;
    const reel = isHeavy ? 12 : 4;
    this.figure.animate(
      {
        transform: [
          'none',
          `translateY(-${reel / 2}%) rotate(${reel}deg) scale(0.94)`,
          `rotate(-${reel / 2}deg)`,
          'none',
        ],
      },
      { duration: 380, easing: 'ease-out' },
    );
  }
}
