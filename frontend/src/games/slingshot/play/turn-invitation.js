import { recall, remember } from '../../../core/store.js';
import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { glyph } from '../widgets.js';

const KEY = 'slingshot.invited-to-turn';

/**
 * Says once on each phone that the stage is wider on its side. It takes no touch, and stays until it is withdrawn.
 * @param {HTMLElement} stage
 */
export function inviteToTurn(stage) {
  if (recall(KEY, false) || !matchMedia('(pointer: coarse)').matches) return;
  remember(KEY, true);
  stage.append(make('p', { className: 'sg-turn' }, glyph('phone'), t('slingshot.turn')));
}

/** @param {HTMLElement} stage */
export const withdrawInvitation = (stage) => stage.querySelector('.sg-turn')?.remove();
