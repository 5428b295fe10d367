import { clamp01, easeInOut, easeOut } from '../../../core/stage/easing.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { recall, remember } from '../../../core/store.js';
import { line, oval, posed } from '../art/brush.js';
import { paintHand } from '../art/hand.js';

/** @import { Pen } from '../../../core/stage/stage.js' */
/** @import { BirdKind } from '../level.js' */
/** @import { Point } from '../types.js' */
/** @import { PaneCamera } from '../view/pane.js' */
/** @import { Playback } from './playback.js' */

const KEY = 'slingshot.learnt';
const SHOWN_PULL = { x: -116, y: 62 };
/** The moments of one showing, in ms: the hand is down, has pulled, lets go, and comes again. */
const [DOWN, PULLED, LET_GO, AGAIN] = [550, 1350, 2000, 2700];
const SPRING_MS = 120;
const TAP_MS = 600;

/** A hand that shows the first pull, and the tap of each power, until the player has done the same once. */
export class Coach {
  constructor() {
    /** @type {(BirdKind | 'pull')[]} */
    this.learnt = recall(KEY, []);
    this.isWanted = false;
    /** @type {number | null} */
    this.since = null;
  }

  /** @param {BirdKind | 'pull'} lesson */
  learn(lesson) {
    if (this.learnt.includes(lesson)) return;
    this.learnt.push(lesson);
    remember(KEY, this.learnt);
  }

  /**
   * @param {Playback} playback
   * @param {boolean} isIdle nobody holds the bird, and the camera rests
   * @returns {number | null} how far the showing of the pull has come, in ms
   */
  momentOf({ world, shot }, isIdle) {
    const isDue = this.isWanted && isIdle && !shot && world.stars === undefined && !this.learnt.includes('pull');
    this.since = isDue ? (this.since ?? performance.now()) : null;
    if (this.since === null) return null;
    return prefersStillness() ? PULLED : (performance.now() - this.since) % AGAIN;
  }

  /**
   * The pull that the sling shows meanwhile. With reduced motion the bird stays where a hand will find it.
   * @param {number | null} ms
   */
  pullAt(ms) {
    if (ms === null || ms < DOWN || ms > LET_GO + SPRING_MS || prefersStillness()) return null;
    const share = drawnAt(ms) * (1 - clamp01((ms - LET_GO) / SPRING_MS));
    return { x: SHOWN_PULL.x * share, y: SHOWN_PULL.y * share };
  }

  /**
   * @param {Pen} pen in CSS pixels
   * @param {number} ms
   * @param {Point} sling on the canvas
   * @param {number} pullScale CSS pixels for one of the pull
   */
  drawPull(pen, ms, sling, pullScale) {
    const [x, y] = [SHOWN_PULL.x * pullScale, SHOWN_PULL.y * pullScale];
    const lift = ms < DOWN ? 1 - easeOut(ms / DOWN) : clamp01((ms - LET_GO) / 350);
    posed(pen, sling, () => {
      if (prefersStillness()) {
        pen.setLineDash([1, 11]);
        line(pen, `M${x * 0.3} ${y * 0.3}L${x} ${y}`, 6, '#ffffff');
        pen.setLineDash([]);
      }
      pen.translate(x * drawnAt(ms), y * drawnAt(ms));
      pen.globalAlpha = 1 - lift;
      line(pen, oval(0, 0, 27 + lift * 18), 3, '#ffffff');
      posed(pen, { x: 6 + lift * 22, y: 8 + lift * 16, angle: -58 }, () => paintHand(pen));
    });
  }

  /**
   * @param {Pen} pen in CSS pixels
   * @param {Playback} playback
   * @param {PaneCamera} camera
   */
  drawTap(pen, { flying }, { size, pane }) {
    if (!this.isWanted || !flying?.canTap || this.learnt.includes(flying.bird)) return;
    const beat = prefersStillness() ? 0.3 : (flying.ms % TAP_MS) / TAP_MS;
    posed(pen, { x: size.width / 2, y: (pane.top + pane.baseline) / 2 }, () => {
      pen.globalAlpha = 1 - beat;
      line(pen, oval(0, 0, 12 + easeOut(beat) * 34), 5, '#ffffff');
      pen.globalAlpha = 1;
      const lift = Math.sin(beat * Math.PI) * 12;
      posed(pen, { x: lift / 2, y: lift, angle: -25 }, () => paintHand(pen));
    });
  }
}

/** @param {number} ms */
const drawnAt = (ms) => easeInOut(clamp01((ms - DOWN) / (PULLED - DOWN)));
