import { api } from '../../core/net/http.js';
import { find } from '../../core/ui/dom.js';
import { onSubmit, problemText } from '../../core/ui/forms.js';
import { startHeader } from '../../core/ui/header.js';
import { avatarOf } from '../../core/ui/player.js';
import { t } from '../../core/ui/texts.js';
import { signIn } from './sign-in.js';

/** @import { Player } from '../../core/net/wire.js' */

// Only the button spends the link, so that a chat app's preview cannot.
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
