import { Actions } from '../../../core/ui/actions.js';
import { toastProblem } from '../../../core/ui/forms.js';
import { t } from '../../../core/ui/texts.js';
import { toast } from '../../../core/ui/toast.js';
import { manageMembers } from './members.js';
import { ask } from './requests.js';
import { chooseRound } from './round-form.js';

/** @import { Round, Summary } from '../../../core/party/state.js' */
/** @import { Action } from '../../../core/ui/actions.js' */

/**
 * The host's buttons, on the wall or on a phone.
 * @param {HTMLElement} container
 */
export function startSteering(container) {
  const actions = new Actions(container);
  /**
   * @param {Summary} party
   * @param {Round | undefined} round the latest
   * @param {boolean} steers whether this page's player may
   */
  return (party, round, steers) => {
    const members = action('party.manage', () => manageMembers(party));
    actions.show(steers && !party.next ? [...actionsOf(party, round), members] : []);
  };
}

/**
 * @param {string} label the key of its text
 * @param {() => Promise<unknown>} request
 * @param {Partial<Action>} [more]
 * @returns {Action}
 */
const action = (label, request, more) => ({ label: t(label), run: () => request().catch(toastProblem), ...more });

/**
 * @param {Summary} party
 * @param {Round | undefined} round
 * @returns {Action[]}
 */
function actionsOf(party, round) {
  const stop = party.programme ? [action('party.programme.stop', () => ask(party, 'DELETE', '/programme'))] : [];
  if (round && round.phase !== 'over') {
    const now = round.phase === 'grace';
    const end = () => ask(party, 'POST', `/rounds/${round.number}/end`, { now });
    return [
      action(now ? 'party.stop-games' : 'party.end-round', end, { confirm: t('control.restart.confirm') }),
      ...stop,
    ];
  }
  const start = async () => (party.memberCount > 0 ? ask(party, 'POST', '/programme') : toast(t('party.nobody-yet')));
  const choose = (/** @type {Partial<Action>} */ look = {}) => action('party.choose', () => chooseRound(party), look);
  const close = (/** @type {Partial<Action>} */ look = {}) =>
    action('party.close', () => ask(party, 'POST', '/close'), look);
  if (party.closed) return [action('party.again', () => ask(party, 'POST', '/again'), { look: 'primary' }), choose()];
  if (party.programme?.length) return [action('party.programme.next', start, { look: 'primary' }), ...stop];
  if (party.programme) return [close({ look: 'primary' }), ...stop];
  if (!round) return [action('party.programme.start', start, { look: 'primary' }), choose()];
  return [choose({ look: 'primary' }), action('party.programme.play', start), close()];
}
