import { cues } from '../stage/cues.js';
import { refusalText } from './texts.js';
import { toast } from './toast.js';

/** @import { Refusal } from '../net/wire.js' */

/**
 * Tells the player if the server says no.
 * @param {Refusal | null | Promise<Refusal | null>} answer
 */
export async function reportRefusal(answer) {
  const refusal = await answer;
  if (!refusal) return;
  cues.refused();
  toast(refusalText(refusal));
}
