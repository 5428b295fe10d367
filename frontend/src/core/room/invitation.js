import { api } from '../net/http.js';
import { copy } from '../ui/copy.js';
import { find } from '../ui/dom.js';
import { ORIGIN_QUERY, qrCode } from '../ui/sharing.js';
import { describeTerms, describeVariant } from '../ui/terms.js';
import { t } from '../ui/texts.js';
import { toast } from '../ui/toast.js';

/** @import { Scene } from './scene.js' */

/** @typedef {{ link: string, reach: string, code: string, qr: { size: number, path: string } }} Invitation */

export const OTHER_PLAYER = '#other-player';
const RETRY_MS = 3000;

/** The inviter's waiting screen. */
export function startInvitation() {
  const cover = find('#invitation');
  /** @type {HTMLInputElement} */
  const link = find('#invitation-link');
  link.addEventListener('focus', () => link.select());
  find('#copy-link').addEventListener('click', async () =>
    toast(t((await copy(link)) ? 'invite.copied' : 'invite.copy-by-hand')),
  );
  const share = find('#share-link');
  share.hidden = !navigator.share;
  // Closing the share sheet rejects the promise, and is no failure.
  share.addEventListener('click', () => navigator.share({ url: link.value }).catch(() => {}));
  let loadedRoom = '';

  /** @param {Scene} scene */
  return ({ room, state, send }) => {
    cover.hidden =
      state.seating !== 'invitation' || state.status !== 'waiting' || state.seat === null || Boolean(state.keptFor);
    if (cover.hidden || loadedRoom === state.room) return;
    loadedRoom = state.room;
    find('#other-player').setAttribute('href', `/r/${state.room}${OTHER_PLAYER}`);
    find('#invitation-terms span').textContent =
      describeTerms(state.mode, state.options, state.seat ?? 0) + describeVariant(state.game, state.options);
    find('#invitation-terms').onclick = async () =>
      (await import('../social/terms-sheet.js')).changeInvitation(room, state);
    // Not by resigning, which would lose the game if the friend had just joined.
    find('#cancel-invitation').onclick = () => send('abort').then(() => location.assign('/'));
    api(`/api/rooms/${state.room}/invitation?${ORIGIN_QUERY}`).then(
      (invitation) => show(/** @type {Invitation} */ (invitation), link),
      () => {
        setTimeout(() => {
          loadedRoom = '';
        }, RETRY_MS);
      },
    );
  };
}

/**
 * @param {Invitation} invitation
 * @param {HTMLInputElement} field
 */
function show({ link, reach, code, qr }, field) {
  field.value = link;
  find('#invitation-code').textContent = code;
  find('#invitation-qr').replaceChildren(qrCode({ link, reach, qr }));
  const notice = find('#invitation-reach');
  notice.hidden = reach === 'anyone';
  notice.textContent = notice.hidden ? '' : t(`invite.reach.${reach}`);
}
