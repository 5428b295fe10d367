import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { character, heroine } from '../art/cast.js';

/** @import { Role } from '../art/cast.js' */
/** @import { Companion } from '../types.js' */

/** @typedef {'nodding' | 'cheering' | 'amazed' | 'flinching' | 'pointing'} Mood */
/** @typedef {{ text: string, title?: string, role?: Role, picture?: Node }} Line without a role, it is the heroine's */

/** @type {Record<Mood, number>} a mood gives way only to one that lasts as long */
const MOOD_MS = { nodding: 450, flinching: 900, amazed: 1100, pointing: 1300, cheering: 1400 };
const READING_MS = { least: 2200, aLetter: 50 };

/** The heroine and her companion, who stand by the board, react to it, and talk without holding up play. */
export class Crew {
  constructor() {
    this.figures = make('div', { className: 'm3-figures' });
    this.speech = make('div', { className: 'm3-speech' });
    this.speech.setAttribute('aria-live', 'polite');
    this.element = make('div', { className: 'm3-crew' }, this.figures, this.speech);
    /** @type {Mood | null} */
    this.mood = null;
    this.moodTimer = 0;
    this.speechTimer = 0;
    /** @type {Line[] | null} those still to be said, or null while a line must stay */
    this.nextLines = null;
    this.speech.addEventListener('click', () => this.nextLines && this.talk(this.nextLines));
  }

  /** @param {Companion} [companion] */
  show(companion) {
    this.hush();
    this.figures.replaceChildren(heroine(), ...(companion ? [character(companion)] : []));
  }

  /** @param {Mood} mood */
  react(mood) {
    if (this.mood && MOOD_MS[mood] < MOOD_MS[this.mood]) return;
    this.relax();
    this.mood = mood;
    this.figures.classList.add(mood);
    this.moodTimer = setTimeout(() => this.relax(), MOOD_MS[mood]);
  }

  relax() {
    clearTimeout(this.moodTimer);
    if (this.mood) this.figures.classList.remove(this.mood);
    this.mood = null;
  }

  /** @param {boolean} isWorried */
  worry(isWorried) {
    this.figures.classList.toggle('worried', isWorried);
  }

  /**
   * The line stays until another takes its place.
   * @param {Line} line
   */
  say({ text, title, role = 'explorer', picture }) {
    this.hush();
    const isOther = role !== 'explorer';
    const heading = title ?? (isOther ? t(`match3.cast.${role}`) : '');
    const bubble = make(
      'div',
      { className: isOther ? 'm3-bubble other' : 'm3-bubble' },
      isOther ? character(role) : '',
      make('p', {}, picture ?? '', heading ? make('strong', {}, heading) : '', text),
    );
    this.speech.append(bubble);
  }

  /**
   * A line that a tap puts away.
   * @param {Line} line
   */
  mention(line) {
    this.say(line);
    this.nextLines = [];
  }

  /**
   * Says each line for as long as it takes to read, or until it is tapped.
   * @param {Line[]} lines
   */
  talk([line, ...rest]) {
    if (!line) return this.hush();
    this.say(line);
    this.nextLines = rest;
    this.speechTimer = setTimeout(() => this.talk(rest), READING_MS.least + READING_MS.aLetter * line.text.length);
  }

  hush() {
    clearTimeout(this.speechTimer);
    this.nextLines = null;
    this.speech.replaceChildren();
  }
}
