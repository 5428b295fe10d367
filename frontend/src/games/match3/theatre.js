import { t } from '../../core/ui/texts.js';
import { music } from './audio.js';
import { Crew } from './panels/crew.js';
import { chapterOf } from './run.js';

/** @import { Host } from '../../core/contract.js' */
/** @import { Briefing } from './adventure/briefing.js' */
/** @import { Choreography } from './board/choreography.js' */

export const loadBriefing = () => import('./adventure/briefing.js');
export const loadFight = () => import('./boss/fight.js');

/** All that stands round the board and is no control: the scenery and its music, the crew, a boss and the briefing. */
export class Theatre {
  /**
   * @param {Host} host
   * @param {Choreography} choreography
   */
  constructor(host, choreography) {
    this.host = host;
    this.choreography = choreography;
    this.picture = choreography.picture;
    this.crew = new Crew();
    /** @type {Briefing | null} */
    this.briefing = null;
    /** Counts the runs shown, so that code which loads late knows when its run has gone. */
    this.runs = 0;
    // A lane of a race is not on the page yet, and so gets no crew: two boards leave it no room.
    if (!host.isRival) host.table.after(this.crew.element);
    // A contest shows its scenery before it has a board.
    if (host.isContest) document.body.dataset.chapter = '0';
  }

  /** Sets the scene for the picture's run, which is a new one. */
  open() {
    if (this.host.isRival) return;
    const { run, stage } = this.picture;
    const { body } = document;
    this.runs++;
    body.dataset.chapter = String(chapterOf(run));
    body.classList.toggle('m3-quest', run.goals.length > 0);
    body.classList.toggle('m3-many-goals', run.goals.length > 1);
    body.classList.toggle('m3-fight', Boolean(run.boss));
    body.classList.toggle('m3-riddle', Boolean(run.riddle));
    body.style.setProperty('--m3-tallness', String(stage.size.height / stage.size.width));
    body.style.setProperty('--m3-cols', String(run.cols));
    music.choose(chapterOf(run), Boolean(run.boss));
    this.briefing?.clear();
    this.crew.show(run.companion);
    if (run.riddle) this.crew.say({ text: t(`match3.riddle.${run.riddle.id}.clue`) });
    this.choreography.fight?.remove();
    this.choreography.fight = null;
    if (run.boss) this.bringBoss();
  }

  /**
   * The run has been shown afresh from a snapshot.
   * @param {number} moves made so far
   */
  catchUp(moves) {
    if (moves > 0) this.briefing?.moved();
    this.choreography.fight?.reset();
  }

  async bringBoss() {
    const { runs, choreography } = this;
    const { Fight, styled } = await loadFight();
    await styled;
    const { boss } = this.picture.run;
    if (runs !== this.runs || !boss) return;
    const fight = new Fight(choreography, this.crew, boss);
    choreography.fight = fight;
    this.host.table.before(fight.lair.element);
    // What was queued before he came does not move his gauges.
    fight.reset();
    await this.picture.timeline.settled();
    if (runs === this.runs) fight.reset();
  }

  /** @param {() => boolean} isUntouched whether the run still waits for its first move */
  async brief(isUntouched) {
    const { runs, host } = this;
    const { Briefing } = await loadBriefing();
    if (runs !== this.runs || !isUntouched()) return;
    this.briefing ??= new Briefing(this.picture, this.crew, host.announce);
    this.briefing.begin(!host.setDeal);
  }

  /** @param {boolean} isLow whether moves or time are running out */
  urge(isLow) {
    if (this.host.isRival) return;
    const { boss, goals, done } = this.picture.run;
    const isNearlyBeaten = boss !== undefined && done[0] > 0.85 * goals[0].count;
    this.crew.worry(isLow);
    music.hurry(isLow || (isNearlyBeaten && this.host.room.state?.status === 'playing'));
  }
}
