import { boot } from '../../core/boot.js';
import { relationTo, setBlocked, setFriend } from '../../core/social/relations.js';
import { Actions } from '../../core/ui/actions.js';
import { toastProblem } from '../../core/ui/forms.js';
import { ask } from '../../core/ui/popup.js';
import { t } from '../../core/ui/texts.js';
import { toast } from '../../core/ui/toast.js';

/** @import { Player } from '../../core/net/wire.js' */
/** @import { Action } from '../../core/ui/actions.js' */

/**
 * What a visitor can do about the profile's player.
 * @param {HTMLElement} container
 * @param {Player} player
 */
export function startRelation(container, player) {
  const actions = new Actions(container);
  /** @type {(change: () => Promise<unknown>) => () => Promise<void>} */
  const andShow = (change) => () => change().then(show).catch(toastProblem);

  const add = andShow(() => setFriend(player, true).then(() => toast(t('friends.added', player.name))));
  const block = andShow(async () => {
    if (await ask(t('block.title', player.name), t('block.about'), [['yes', t('block.button')]]))
      await setBlocked(player, true);
  });
  const challenge = async () => (await import('../../core/social/terms-sheet.js')).challenge(player);

  async function show() {
    const { friend, blocked } = await relationTo(player);
    if (blocked) return actions.show([{ label: t('block.undo'), run: andShow(() => setBlocked(player, false)) }]);
    /** @type {Action[]} */
    const offered = boot.challenges ? [{ label: t('challenge.button'), look: 'primary', run: challenge }] : [];
    if (boot.friends && friend)
      offered.push({ label: t('friends.remove'), run: andShow(() => setFriend(player, false)) });
    else if (boot.friends) offered.push({ label: t('friends.add'), icon: 'people', run: add });
    actions.show([...offered, { label: t('block.button'), look: 'quiet', run: block }]);
  }

  // Also when the Back button restores the page.
  window.addEventListener('pageshow', () => show().catch(toastProblem));
}
