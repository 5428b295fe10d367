import { prefersStillness } from '../../../core/stage/motion.js';
import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';

const READING_MS = 2500;
const MS_A_LETTER = 45;

/** The panel at the foot of the map, in which one speaks at a time. It blocks nothing. */
export class Speech {
  constructor() {
    this.element = make('div', { className: 'isle-speech' });
    this.element.setAttribute('role', 'status');
    /** @type {(() => void) | null} */
    this.end = null;
  }

  /**
   * Resolves once it has been read or tapped away. With reduced motion it waits for that tap.
   * @param {{ face: Node, title: string, text: string, extra?: Node }} saying
   * @returns {Promise<void>}
   */
  say({ face, title, text, extra }) {
    this.end?.();
    const onward = make('button', { type: 'button', className: 'button' }, t('match3.isle.onward'));
    const words = make('p', {}, make('strong', {}, title), make('span', {}, text), extra ?? '');
    const panel = make('div', { className: 'm3-panel', onclick: () => this.end?.() }, face, words, onward);
    this.element.append(panel);
    if (document.activeElement === document.body) onward.focus({ preventScroll: true });
    return new Promise((resolve) => {
      const ms = READING_MS + MS_A_LETTER * (title + text).length;
      const timer = prefersStillness() ? 0 : setTimeout(() => this.end?.(), ms);
      this.end = () => {
        this.end = null;
        clearTimeout(timer);
        panel.remove();
        resolve();
      };
    });
  }
}
