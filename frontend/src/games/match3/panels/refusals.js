import { cues } from '../../../stage/cues.js';
import { errorText } from '../../../ui/texts.js';
import { toast } from '../../../ui/toast.js';

/** @import { Refusal } from '../../../net/wire.js' */

/**
 * Tells the player if the server says no.
 * @param {Promise<Refusal | null>} answer
 */
export async function reportRefusal(answer) {
  const refusal = await answer;
  if (!refusal) return;
  cues.refused();
  toast(errorText(refusal.code));
}
