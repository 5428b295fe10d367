import { haptics } from '../../../core/stage/haptics.js';
import { prefersStillness } from '../../../core/stage/motion.js';
import { t } from '../../../core/ui/texts.js';
import { DEBRIS } from '../art/obstacles.js';
import { CELL } from '../art/paths.js';
import { sound } from '../audio.js';
import { follow } from '../run.js';
import { banner, shake, shards, shockwave, swingHammer } from './effects.js';
import { exchange, fall, fallsOf, openingFalls, SWAP_MS, swell, whirl } from './motions.js';
import { clearing, delivering, firing } from './removals.js';

/** @import { Clip } from '../../../core/stage/timeline.js' */
/** @import { Sound } from '../audio.js' */
/** @import { Fight } from '../boss/fight.js' */
/** @import { Mood } from '../panels/crew.js' */
/** @import { AnyEvent, Move } from '../types.js' */
/** @import { Picture } from './picture.js' */

const DROP_IN_MS = 760;
const HAMMER_MS = 380;
const FINALE_PACE = 0.6;
const SKIP_STEP_MS = 50;
const STILL_PACE = 0.5;

/** @type {Partial<Record<Sound, [keyof typeof haptics, Mood]>>} what the hand feels with a sound, and how the crew takes it */
const FEELINGS = {
  pop: ['tap', 'nodding'],
  made: ['bump', 'amazed'],
  line: ['bump', 'amazed'],
  bomb: ['bump', 'amazed'],
  colour: ['thud', 'cheering'],
  huge: ['thud', 'cheering'],
  delivered: ['bump', 'cheering'],
};

/** Turns events into clips. The picture's run takes each event when its clip plays. */
export class Choreography {
  /**
   * @param {Picture} picture
   * @param {{ changed: () => void, moved: (mood: Mood) => void, cleared: (cells: number[]) => void, isPlaying: () => boolean }} audience
   */
  constructor(picture, audience) {
    this.picture = picture;
    this.audience = audience;
    /** @type {Move | null} a swap that is shown already, and that the server has not answered */
    this.anticipated = null;
    this.inFinale = false;
    this.skipping = false;
    this.isSilent = false;
    /** @type {Fight | null} */
    this.fight = null;
  }

  /** Only a player's own moves reach their hand. */
  isFelt() {
    return !this.skipping && !this.isSilent && !document.hidden && this.audience.isPlaying();
  }

  /** @param {boolean} dropIn */
  begin(dropIn) {
    this.anticipated = null;
    this.inFinale = false;
    if (!dropIn || prefersStillness()) return;
    const clip = fall(this.picture, openingFalls(this.picture), DROP_IN_MS);
    clip.update?.(0);
    this.queue([clip]);
  }

  /** @param {Move} move */
  anticipate(move) {
    this.anticipated = move;
    this.sound('swap');
    this.queue([exchange(this.picture, move)]);
  }

  bounceBack() {
    if (this.anticipated) this.queue([exchange(this.picture, this.anticipated, true)]);
    this.anticipated = null;
  }

  /** The closing pause is never skipped, so that the skipping tap cannot land on the end screen. */
  skipFinale() {
    const { timeline } = this.picture;
    this.skipping = true;
    while (this.inFinale && timeline.sequence.length > 0) timeline.advance(SKIP_STEP_MS);
    this.skipping = false;
  }

  /** @param {AnyEvent[]} events of one step */
  perform(events) {
    const [first] = events;
    const isAnticipated =
      first?.type === 'swapped' && first.from === this.anticipated?.from && first.to === this.anticipated.to;
    if (isAnticipated) this.anticipated = null;
    else this.bounceBack();
    if (first?.type === 'swapped' && !isAnticipated) this.queue([exchange(this.picture, first)]);
    const finaleAt = events.findIndex(({ type }) => type === 'finale-began');
    const clips = events.flatMap((event, index) => {
      const pace = finaleAt >= 0 && index > finaleAt && event.type !== 'judged' ? FINALE_PACE : 1;
      return this.clipsOf(event, events.slice(index + 1), events[index - 1]).map((clip) => ({
        ...clip,
        ms: clip.ms * pace,
      }));
    });
    const natural = clips.reduce((total, { ms }) => total + ms, 0);
    const allowed = first?.type === 'swapped' && first.durationMs ? first.durationMs - SWAP_MS : natural;
    this.queue(clips, natural > allowed ? allowed / natural : 1);
  }

  /**
   * @param {Clip[]} clips
   * @param {number} [pace]
   */
  queue(clips, pace = 1) {
    for (const clip of clips)
      this.picture.timeline.queue({ ...clip, ms: clip.ms * pace * (prefersStillness() ? STILL_PACE : 1) });
  }

  /**
   * @param {Sound} name
   * @param {number} [step]
   */
  sound(name, step) {
    if (!this.skipping && !this.isSilent) sound(name, step);
    const feeling = FEELINGS[name];
    if (!feeling) return;
    if (this.isFelt()) haptics[feeling[0]]();
    this.audience.moved(feeling[1]);
  }

  /**
   * A clip that takes the event, does something with the board as it then is, and lasts a while.
   * @param {AnyEvent} event
   * @param {number} [ms]
   * @param {() => void} [then]
   * @returns {Clip}
   */
  taking(event, ms = 0, then) {
    const start = () => {
      follow(this.picture.run, event);
      then?.();
      this.audience.changed();
    };
    return { ms, start };
  }

  /**
   * @param {AnyEvent} event
   * @param {AnyEvent[]} later
   * @param {AnyEvent} [before]
   * @returns {Clip[]}
   */
  clipsOf(event, later, before) {
    const { picture } = this;
    const ofFight = this.fight?.clipsOf(event);
    if (ofFight) return ofFight;
    switch (event.type) {
      case 'swapped':
        return [
          this.taking(event, 0, () => {
            for (const cell of [event.from, event.to]) Object.assign(picture.poseAt(cell), { dx: 0, dy: 0 });
          }),
        ];
      case 'booster-used': {
        const { cell } = event;
        if (cell === undefined) return [this.taking(event)];
        return [
          this.taking(event, HAMMER_MS, () => swingHammer(picture, cell, HAMMER_MS)),
          {
            ms: 0,
            start: () => {
              this.sound('bomb');
              shake(picture, 6);
              shockwave(picture, picture.centreOf(cell), CELL, '#fff');
            },
          },
        ];
      }
      case 'transformed':
        return [this.taking(event, 480, () => this.unveil(event.specials.map(({ cell }) => cell)))];
      case 'special-made':
        return [this.taking(event, 60, () => this.unveil([event.cell]))];
      case 'repainted':
        return [this.taking(event, 600, () => this.unveil(event.cells))];
      case 'fired':
        return [firing(this, event, later, before)];
      case 'cleared':
        return clearing(this, event, later, before?.type === 'fired');
      case 'chipped':
        return [
          this.taking(event, 0, () => {
            this.sound(event.obstacle);
            for (const cell of event.cells) shards(picture, picture.centreOf(cell), DEBRIS[event.obstacle], 10);
          }),
        ];
      case 'fell':
      case 'spawned': {
        if (event.type === 'fell' && later[0]?.type === 'spawned') return [this.taking(event)];
        const fallen = event.type === 'fell' ? event.paths : before?.type === 'fell' ? before.paths : [];
        const falls = fallsOf(picture, fallen, event.type === 'spawned' ? event.paths : []);
        return [this.taking(event), { ...fall(picture, falls), end: () => this.sound('land') }];
      }
      case 'delivered':
        return delivering(this, event);
      case 'shuffled':
        return [
          this.taking(event, 0, () => {
            this.sound('shuffle');
            if (before?.type !== 'booster-used') banner(picture, t('match3.shuffling'));
          }),
          whirl(picture, event.paths),
        ];
      case 'finale-began':
        return [
          this.taking(event, 1000, () => {
            this.inFinale = true;
            this.sound('delivered');
            banner(picture, t('match3.finale'), t('match3.finale.skip'));
          }),
        ];
      case 'judged':
        return [
          this.taking(event, 400, () => {
            this.inFinale = false;
            if (event.won) this.audience.moved('cheering');
          }),
        ];
      default:
        return [this.taking(event)];
    }
  }

  /** @param {number[]} cells whose pieces have become something new */
  unveil(cells) {
    this.sound('made');
    for (const cell of cells) swell(this.picture, cell);
  }
}
