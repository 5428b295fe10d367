import { api, me } from '../../core/net/http.js';
import { Actions } from '../../core/ui/actions.js';
import { find } from '../../core/ui/dom.js';
import { toastProblem } from '../../core/ui/forms.js';
import { t } from '../../core/ui/texts.js';

/** @import { Summary } from '../../core/party/state.js' */

const MOST_SHOWN = 2;

/** @param {Summary} party A host's large screen is the wall. */
const addressOf = ({ code, host }) =>
  `/p/${code}${host === me().id && matchMedia('(min-width: 56rem)').matches ? '/wall' : ''}`;

const actions = new Actions(find('#party-actions'));
const hosting = {
  label: t('party.host'),
  run: () =>
    api('/api/parties', { method: 'POST' }).then(
      (party) => location.assign(addressOf(/** @type {Summary} */ (party))),
      toastProblem,
    ),
};

async function showOwnParties() {
  /** @type {{ parties: Summary[] }} */
  const { parties } = await api('/api/me/parties').catch(() => ({ parties: [] }));
  const links = parties.slice(0, MOST_SHOWN).map((party) => ({
    label: t(party.closed ? 'party.results-of' : 'party.back-to', party.name || party.code),
    href: addressOf(party),
  }));
  actions.show([...links, hosting]);
}

actions.show([hosting]);
// Also when the Back button restores the page.
window.addEventListener('pageshow', showOwnParties);
