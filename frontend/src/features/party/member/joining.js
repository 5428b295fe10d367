import { boot } from '../../../core/boot.js';
import { api, me, rename, updateMe } from '../../../core/net/http.js';
import { isPresent } from '../../../core/party/state.js';
import { find } from '../../../core/ui/dom.js';
import { onSubmit } from '../../../core/ui/forms.js';
import { showMyName } from '../../../core/ui/header.js';

/** @import { OwnView } from '../../../core/party/state.js' */

/** One that was never picked follows the name, and would change from what the form shows. */
async function keepAvatar() {
  /** @type {{ avatar: string }} */
  const { avatar } = await api('/api/me/avatar');
  updateMe(await api('/api/me/avatar', { method: 'PUT', body: { avatar } }));
}

/** Only its button joins: a link preview or a look at the results never does. */
export function startJoining() {
  /** @type {HTMLFormElement} */
  const form = find('#join');
  onSubmit(form, async ({ name: typed }) => {
    const name = typed.trim() || me().name;
    if (name !== me().name && !me().avatar) await keepAvatar();
    await api(`/api/parties/${boot.party}/members`, { method: 'POST', body: { name } });
    // A guest keeps the name beyond the party, unless an account has it.
    if (!me().account && name !== me().name) await rename(name).then(showMyName, () => {});
  });
  /** @param {OwnView} party */
  return ({ own, closed, locked, host }) => {
    const mayCome = own ? own.status === 'left' : !locked || host === me().id;
    form.hidden = isPresent(own) || closed || !mayCome;
  };
}
