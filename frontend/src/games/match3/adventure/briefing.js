import { recall, remember } from '../../../core/store.js';
import { t } from '../../../core/ui/texts.js';
import { banner } from '../board/effects.js';
import { showHand } from '../board/hand.js';
import { describeGoal, describeHint, titleOf } from '../describe.js';
import { isTrial } from '../run.js';
import { lessonPicture, spotlight } from './lessons.js';
import { linesOf, SCENES } from './story.js';

/** @import { Picture } from '../board/picture.js' */
/** @import { Crew } from '../panels/crew.js' */
/** @import { Move } from '../types.js' */

/**
 * The start of a level, a fight or a riddle. Nothing in it waits for a tap: the board can be played from its first frame.
 * What there is to learn is shown until the first move, and the story is told after it.
 */
export class Briefing {
  /**
   * @param {Picture} picture
   * @param {Crew} crew
   * @param {(text: string) => void} announce
   */
  constructor(picture, crew, announce) {
    this.picture = picture;
    this.crew = crew;
    this.announce = announce;
    /** @type {(() => unknown)[]} each takes something of the lesson off the board */
    this.undoings = [];
    /** @type {(() => void) | null} */
    this.afterFirstMove = null;
  }

  /** @param {boolean} tellsStory */
  begin(tellsStory) {
    const { picture, crew } = this;
    const { level, boss, riddle, goals } = picture.run;
    const aims = goals.map((goal) => describeGoal(goal)).join(t('match3.comma'));
    this.announce(aims);
    if (riddle) return;
    const scene = boss ? `boss-${boss.island}` : level && !isTrial(level) && SCENES[level.number];
    const goOn = () => (scene && tellsStory ? this.tellOnce(scene) : crew.hush());
    if (boss) {
      banner(picture, t(`match3.boss.${boss.id}`));
      crew.mention({ text: t(`match3.boss.${boss.id}.about`) });
    } else if (level?.teaches) this.teach(level.teaches, level.lessonSwap);
    else {
      banner(picture, titleOf(picture.run)[0], aims);
      return goOn();
    }
    this.afterFirstMove = goOn;
  }

  /**
   * @param {string} lesson
   * @param {Move} [swap]
   */
  teach(lesson, swap) {
    const { picture } = this;
    const [title, text] = t(`match3.lesson.${lesson}`).split('|');
    this.crew.mention({ title, text, picture: lessonPicture(lesson) });
    const light = spotlight(picture, lesson, swap);
    if (light) this.undoings.push(picture.decorate(light));
    if (swap) this.point(swap);
  }

  /** @param {Move} swap */
  point(swap) {
    const hand = showHand(this.picture, swap);
    this.undoings.push(() => hand.remove());
    this.crew.react('pointing');
    this.announce(describeHint(this.picture.run, swap));
  }

  /** Shows how a riddle's solution begins. */
  giveAway() {
    const { riddle } = this.picture.run;
    this.clear();
    if (riddle) this.point(riddle.firstSwap);
  }

  /** A move was made, by this page or another. */
  moved() {
    const { afterFirstMove } = this;
    this.clear();
    afterFirstMove?.();
  }

  clear() {
    this.afterFirstMove = null;
    for (const undo of this.undoings.splice(0)) undo();
  }

  /** @param {string} scene */
  tellOnce(scene) {
    const told = recall('match3.told', /** @type {string[]} */ ([]));
    if (told.includes(scene)) return this.crew.hush();
    this.crew.talk(linesOf(scene));
    remember('match3.told', [...told, scene]);
  }
}
