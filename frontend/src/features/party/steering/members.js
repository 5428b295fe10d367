import { boot } from '../../../core/boot.js';
import { api, me } from '../../../core/net/http.js';
import { partyName } from '../../../core/party/words.js';
import { Actions } from '../../../core/ui/actions.js';
import { icon, make } from '../../../core/ui/dom.js';
import { onSubmit, toastProblem } from '../../../core/ui/forms.js';
import { displayName } from '../../../core/ui/player.js';
import { popup } from '../../../core/ui/popup.js';
import { t } from '../../../core/ui/texts.js';
import { personOf, teamName } from '../lines.js';
import { ask } from './requests.js';
import { labelled } from './round-form.js';

/** @import { Member, Party, Summary } from '../../../core/party/state.js' */
/** @import { Action } from '../../../core/ui/actions.js' */

const TEAM_COUNTS = [0, 2, 3, 4];

/**
 * The party's name, its door, its teams and its members.
 * @param {Summary} summary
 */
export async function manageMembers(summary) {
  const party = await ask(summary, 'GET', '');
  if (document.querySelector('.member-list')) return;
  const count = make('h3');
  const list = make('ul', { className: 'member-list' });
  /** @param {Party} now */
  function showMembers(now) {
    count.textContent = t('party.members', now.members.length);
    const sorted = [...now.members].sort((one, other) => one.name.localeCompare(other.name));
    list.replaceChildren(
      ...sorted.map((member) => {
        const onclick = () => editMember(now, member).then(() => ask(now, 'GET', '').then(showMembers, toastProblem));
        const role = member.id === now.host ? t('party.role.host') : member.steers ? t('party.role.steers') : '';
        const parts = [personOf(member, member.team), make('small', {}, role), icon('next')];
        return make('li', {}, make('button', { className: 'tool', type: 'button', onclick }, ...parts));
      }),
    );
  }
  /** @param {object} change */
  const edit = (change) => ask(party, 'PATCH', '', change).then(showMembers);
  const door = [false, true].map((value) => ({ value, label: t(value ? 'party.door.locked' : 'party.door.open') }));
  const teams = TEAM_COUNTS.map((value) => ({ value, label: value ? String(value) : t('party.teams.none') }));
  showMembers(party);
  popup(
    t('party.manage'),
    ...(boot.freeTextNames ? [nameForm(t('party.name'), partyName(party), (name) => edit({ name }))] : []),
    labelled(t('party.door'), door, party.locked, (locked) => edit({ locked }).catch(toastProblem)),
    labelled(t('party.teams'), teams, party.teams, (value) => edit({ teams: value }).catch(toastProblem)),
    count,
    list,
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => Promise<unknown>} save
 */
function nameForm(label, name, save) {
  const field = make('input', { type: 'text', name: 'name', value: name, dir: 'auto' });
  field.setAttribute('aria-label', label);
  const button = make('button', { className: 'button', type: 'submit' }, t('party.rename'));
  const row = make('div', { className: 'field-row' }, field, button);
  const form = make('form', {}, row, make('p', { className: 'error' }));
  onSubmit(form, (fields) => save(fields.name));
  return form;
}

/**
 * Resolves once its dialog has closed.
 * @param {Party} party
 * @param {Member} member
 */
function editMember(party, member) {
  const path = `/members/${member.id}`;
  /** @type {(method: string, within: string, body?: object) => Promise<void>} */
  const send = (method, within, body) => ask(party, method, within, body).then(() => close());
  /** @type {(label: string, request: () => Promise<unknown>, isFinal?: boolean) => Action} */
  const action = (label, request, isFinal) => ({
    label: t(label),
    confirm: isFinal ? t('control.restart.confirm') : undefined,
    run: () => request().catch(toastProblem),
  });
  const suggest = async () => send('PATCH', path, await api('/api/names/suggestion'));
  const steering = () => send('PATCH', path, { steers: !member.steers });
  const forHost = [
    action(member.steers ? 'party.steers.end' : 'party.steers.begin', steering),
    action('party.hand-over', () => send('PATCH', '', { host: member.id }), true),
  ];
  const buttons = make('div', { className: 'stack' });
  new Actions(buttons).show([
    ...(boot.freeTextNames ? [] : [action('party.new-name', suggest)]),
    ...(party.host === me().id && member.id !== party.host ? forHost : []),
    ...([party.host, me().id].includes(member.id) ? [] : [action('party.remove', () => send('DELETE', path), true)]),
  ]);
  const teams = Array.from({ length: party.teams }, (_, value) => ({ value, label: teamName(value) }));
  const { close, closed } = popup(
    displayName(member),
    ...(boot.freeTextNames
      ? [nameForm(t('party.member-name'), member.name, (name) => send('PATCH', path, { name }))]
      : []),
    labelled(t('party.team'), teams, member.team, (team) => ask(party, 'PATCH', path, { team }).catch(toastProblem)),
    buttons,
  );
  return closed;
}
