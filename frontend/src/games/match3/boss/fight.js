import { haptics } from '../../../core/stage/haptics.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { playEffect, prepareEffects } from '../../../core/stage/sound.js';
import { loadSheet, make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { tint } from '../art/gems.js';
import { cellIcon } from '../art/icons.js';
import { DEBRIS } from '../art/obstacles.js';
import { banner, pop, shake, shards } from '../board/effects.js';
import { cellsInWindow, fly, middleOf } from '../board/flight.js';
import { Lair } from './lair.js';
import { ATTACKS, drawMarks, showBlow } from './marks.js';
import { BOSS_SOUNDS } from './sounds.js';

/** @import { Clip } from '../../../core/stage/timeline.js' */
/** @import { Choreography } from '../board/choreography.js' */
/** @import { Crew } from '../panels/crew.js' */
/** @import { AnyEvent, Boss, EventOf } from '../types.js' */

/** From the board to the boss, or back. */
const FLIGHT_MS = 380;
const WIND_UP_MS = 420;
const MOST_SPARKS = 8;

export const styled = loadSheet(new URL('boss.css', import.meta.url));

/** @param {string} colour */
function spark(colour) {
  const element = make('i', { className: 'm3-spark' });
  element.style.color = colour;
  return element;
}

/** Shows a boss fight: what the player's matches do to him, and what he does to the board. */
export class Fight {
  /**
   * @param {Choreography} show
   * @param {Crew} crew
   * @param {Boss} boss
   */
  constructor(show, crew, boss) {
    const { picture } = show;
    this.show = show;
    this.crew = crew;
    this.picture = picture;
    this.lair = new Lair(boss, picture.run.goals[0].count);
    this.undecorate = picture.decorate((pen) => drawMarks(picture, pen));
    prepareEffects(Object.values(BOSS_SOUNDS).map((notesOf) => notesOf()));
  }

  get health() {
    const { goals, done } = this.picture.run;
    return goals[0].count - done[0];
  }

  /** Shows the run as it stands, with no animation. */
  reset() {
    this.lair.showHealth(this.health);
    this.lair.showPlan(this.picture.run);
    if (this.picture.run.cornered && this.health > 0) this.crew.say({ text: t('match3.boss.last-stand') });
  }

  remove() {
    this.undecorate();
    this.lair.element.remove();
  }

  /** @param {keyof typeof BOSS_SOUNDS} name */
  sound(name) {
    if (!this.show.skipping && !document.hidden) playEffect(...BOSS_SOUNDS[name]());
  }

  /**
   * @param {number[]} cells
   * @param {(cell: number) => HTMLElement} missile
   * @param {boolean} [isHis] it flies from him to the board
   */
  launch(cells, missile, isHis = false) {
    const [place, lord] = [cellsInWindow(this.picture), middleOf(this.lair.figure)];
    for (const cell of cells.slice(0, MOST_SPARKS))
      fly(missile(cell), isHis ? lord : place(cell), isHis ? place(cell) : lord, FLIGHT_MS);
  }

  /** @param {number[]} cells about to be cleared; those that hurt him fly at him */
  collect(cells) {
    const { threat, cornered, cells: board } = this.picture.run;
    if (cornered || this.health === 0) return;
    const colourAt = (/** @type {number} */ cell) => board[cell].piece?.colour;
    const hurting = cells.filter((cell) => threat?.weakColour === undefined || colourAt(cell) === threat.weakColour);
    this.launch(hurting, (cell) => spark(tint(colourAt(cell) ?? 3, 0.2)));
  }

  /**
   * @param {AnyEvent} event
   * @returns {Clip[] | undefined} nothing for an event that looks the same in any run
   */
  clipsOf(event) {
    const { show, lair, picture } = this;
    switch (event.type) {
      case 'advanced':
        return [{ ms: 0, start: () => this.advance(event) }];
      case 'threatened':
      case 'finished':
        return [show.taking(event, 0, () => lair.showPlan(picture.run))];
      case 'parried':
        return [show.taking(event, 260, () => this.parry(event.cells))];
      case 'healed':
        return [
          show.taking(event, 700, () => {
            this.sound('heal');
            this.launch(event.cells, () => spark(ATTACKS.flood.colour));
          }),
        ];
      case 'struck':
        return this.striking(event);
      case 'released':
        return [
          {
            ms: FLIGHT_MS,
            start: () => {
              this.launch(event.stones, () => cellIcon('*'), true);
              this.launch(event.colourBombs, () => cellIcon('@'), true);
            },
          },
          show.taking(event, 200, () => show.unveil([...event.stones, ...event.colourBombs])),
        ];
      case 'cornered':
        return [
          show.taking(event, 1100, () => {
            this.sound('charge');
            banner(picture, t('match3.boss.cornered'));
            lair.showPlan(picture.run);
            this.crew.say({ text: t('match3.boss.last-stand') });
          }),
        ];
      default:
        return undefined;
    }
  }

  /**
   * His health changes when what flew at him arrives.
   * @param {EventOf<'advanced'>} event
   */
  advance(event) {
    const { show, lair, picture } = this;
    const { run } = picture;
    const before = this.health;
    show.taking(event).start?.();
    const after = this.health;
    const arrive = () => {
      lair.showHealth(after);
      lair.showChange(after - before);
      this.sound(after === 0 ? 'fall' : after < before ? 'hurt' : 'laugh');
      if (after > 0) return;
      run.threat = undefined;
      lair.showPlan(run);
      this.crew.hush();
    };
    picture.timeline.play({ ms: 0, start: arrive }, prefersStillness() ? 0 : FLIGHT_MS - 100);
  }

  /** @param {number[]} cells */
  parry(cells) {
    this.sound('parry');
    this.crew.react('cheering');
    this.launch(cells, () => cellIcon('3'));
    for (const cell of cells) shards(this.picture, this.picture.centreOf(cell), DEBRIS.ice, 12);
  }

  /**
   * @param {EventOf<'struck'>} event
   * @returns {Clip[]}
   */
  striking(event) {
    const { show, lair, picture } = this;
    const { attack, cells, obstacle } = event;
    const windUp = () => {
      this.sound('charge');
      lair.react('casting');
    };
    const burn = () => {
      if (obstacle && obstacle !== 'ice') return;
      for (const cell of cells) {
        const { piece } = picture.run.cells[cell];
        if (piece) pop(picture, cell, piece);
      }
    };
    return [
      { ms: WIND_UP_MS, start: windUp },
      { ms: FLIGHT_MS, start: () => this.launch(cells, () => spark(ATTACKS[attack].colour), true), end: burn },
      show.taking(event, 560, () => {
        this.sound(attack);
        if (show.isFelt()) haptics.thud();
        showBlow(picture, attack, cells);
        shake(picture, 9);
        lair.react('laughing');
        this.crew.react('flinching');
      }),
    ];
  }

  /** @param {number[]} cells of star stones that leave the board */
  hurl(cells) {
    if (this.health > 0) this.launch(cells, () => cellIcon('*'));
  }
}
