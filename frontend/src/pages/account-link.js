import { signIn } from '../account/session.js';
import { api } from '../net/http.js';
import { find } from '../ui/dom.js';
import { onSubmit, problemText } from '../ui/forms.js';
import { startHeader } from '../ui/header.js';
import { avatarOf } from '../ui/player.js';
import { t } from '../ui/texts.js';

/** @import { Player } from '../net/wire.js' */

// Only the button uses the link up: a chat app's preview, or its own browser, leaves it good.
const proof = { code: location.hash.slice(1) };

/** @param {Player} player */
function offer(player) {
  find('#arrive img').setAttribute('src', avatarOf(player));
  find('#arrive h1').textContent = t('account.link.as', player.name);
  find('#arrive').hidden = false;
}

startHeader();
onSubmit(find('#arrive'), async () => (await signIn('/api/sign-in/link', proof)) && location.replace('/'));
window.addEventListener('hashchange', () => location.reload());
api('/api/sign-in/link/preview', { method: 'POST', body: proof }).then(offer, (problem) => {
  find('#failed p').textContent = problemText(problem);
  find('#failed').hidden = false;
});
