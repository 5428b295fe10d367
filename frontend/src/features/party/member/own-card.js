import { me } from '../../../core/net/http.js';
import { ifLive, isPlaying, isPresent, playingAddress, setSittingOut } from '../../../core/party/state.js';
import { placeText, planTitle, ruleOf, timeLeft, waitingText } from '../../../core/party/words.js';
import { Actions } from '../../../core/ui/actions.js';
import { find, setText } from '../../../core/ui/dom.js';
import { toastProblem } from '../../../core/ui/forms.js';
import { errorText, t } from '../../../core/ui/texts.js';
import { personOf, redrawn } from '../lines.js';
import { ask } from '../steering/requests.js';

/** @import { Member, OwnView } from '../../../core/party/state.js' */
/** @import { Action } from '../../../core/ui/actions.js' */

/** How the player stands in the party, and what comes next for them. */
export function startOwnCard() {
  const actions = new Actions(find('#own-buttons'));
  const drawPerson = redrawn(find('#own-person'), (/** @type {Member | undefined} */ member) =>
    member ? [personOf(member, member.team)] : [],
  );
  /** @param {OwnView} party */
  return (party) => {
    const [headline, news] = linesOf(party);
    find('#own').hidden = !headline;
    drawPerson(isPresent(party.own) ? party.own?.member : undefined);
    setText(find('#own-headline'), headline);
    setText(find('#own-news'), news);
    actions.show(actionsOf(party));
  };
}

/** @param {OwnView} party */
function linesOf(party) {
  const { own, round, closed, locked, programme } = party;
  if (own?.status === 'removed') return [errorText('party-removed'), ''];
  if (!isPresent(own))
    return [locked && !closed && !own && party.host !== me().id ? errorText('party-locked') : '', ''];
  if (closed) return [t('party.final-place', own?.inParty?.rank ?? 0), party.next ? t('party.moved-on') : ''];
  if (!round) return [t('party.you-are-in'), `${t('party.here', party.memberCount)} ${t('party.wait.host')}`];
  if (ifLive(round))
    return [
      `${t('party.round', round.number)} ${timeLeft(round)}`,
      own?.room ? t('party.wait.paired') : waitingText(party, round),
    ];
  const gain = own?.inRound
    ? `${placeText({ ...party, round: undefined })} · +${t('party.points', own.inRound.points ?? 0)}`
    : t('party.round-over');
  if (!programme) return [gain, t('party.wait.host')];
  const [next] = programme;
  return [
    gain,
    next
      ? `${t('party.next-in', planTitle(next), timeLeft(round))} ${ruleOf(next)}`
      : t('party.podium-in', timeLeft(round)),
  ];
}

/**
 * @param {OwnView} party
 * @returns {Action[]}
 */
function actionsOf(party) {
  const { own, next, closed } = party;
  const round = ifLive(party.round);
  if (!isPresent(own)) return [];
  if (closed) return next ? [{ label: t('party.to-next'), look: 'primary', href: `/p/${next}` }] : [];
  const plays = isPlaying(own);
  /** @type {Action[]} */
  const back =
    round && (plays || own?.room)
      ? [{ label: t('party.to-game'), look: 'primary', href: playingAddress(party, round) }]
      : [];
  return [
    ...back,
    {
      label: t(plays ? 'party.sit-out' : 'party.back-in'),
      look: plays ? 'quiet' : 'primary',
      run: () => setSittingOut(party, plays).catch(toastProblem),
    },
    {
      label: t('party.leave'),
      look: 'quiet',
      confirm: t('control.restart.confirm'),
      run: () => ask(party, 'DELETE', `/members/${me().id}`).catch(toastProblem),
    },
  ];
}
