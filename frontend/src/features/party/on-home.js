import { api, me } from '../../core/net/http.js';
import { find, make } from '../../core/ui/dom.js';
import { toastProblem } from '../../core/ui/forms.js';
import { t } from '../../core/ui/texts.js';

/** @import { Summary } from '../../core/party/state.js' */

const MOST_SHOWN = 2;

/** @param {Summary} party A host's large screen is the wall. */
const addressOf = ({ code, host }) =>
  `/p/${code}${host === me().id && matchMedia('(min-width: 56rem)').matches ? '/wall' : ''}`;

const HAT = new URL('hat.svg', import.meta.url).href;
const hosting = find('#host-party');

async function host() {
  if (hosting.classList.contains('busy')) return;
  hosting.classList.add('busy');
  await api('/api/parties', { method: 'POST' }).then(
    (party) => location.assign(addressOf(/** @type {Summary} */ (party))),
    toastProblem,
  );
  hosting.classList.remove('busy');
}

/** @param {Summary} party */
function rowOf(party) {
  const title = t(party.closed ? 'party.results-of' : 'party.back-to', party.name || party.code);
  const link = make('a', { href: addressOf(party) }, make('strong', {}, title));
  return make(
    'li',
    { className: party.closed ? 'card row' : 'card row pressing' },
    make('img', { alt: '', src: HAT }),
    link,
  );
}

async function showOwnParties() {
  /** @type {{ parties: Summary[] }} */
  const { parties } = await api('/api/me/parties').catch(() => ({ parties: [] }));
  const section = find('#own-parties');
  find('ul', section).replaceChildren(...parties.slice(0, MOST_SHOWN).map(rowOf));
  section.classList.toggle(
    'urgent',
    parties.some(({ closed }) => !closed),
  );
  section.hidden = parties.length === 0;
}

hosting.addEventListener('click', host);
// Also when the Back button restores the page.
window.addEventListener('pageshow', showOwnParties);
