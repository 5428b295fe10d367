import { recall, remember } from '../../../core/store.js';
import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { glyph } from '../widgets.js';

const KEY = 'slingshot.invited-to-turn';
const SHOWN_MS = 6000;

/**
 * Says once on each phone that the stage is wider on its side. It takes no touch, and goes by itself.
 * @param {HTMLElement} stage
 */
export function inviteToTurn(stage) {
  if (recall(KEY, false) || !matchMedia('(pointer: coarse)').matches) return;
  remember(KEY, true);
  const note = stage.appendChild(make('p', { className: 'sg-turn' }, glyph('phone'), t('slingshot.turn')));
  setTimeout(() => note.remove(), SHOWN_MS);
}
