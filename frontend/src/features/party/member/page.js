import { boot } from '../../../core/boot.js';
import { api, me } from '../../../core/net/http.js';
import { notices } from '../../../core/net/notices.js';
import { followParty, ifLive, isPlaying, isPresent, playingAddress } from '../../../core/party/state.js';
import { partyName, planTitle, resultOf } from '../../../core/party/words.js';
import { find, make, setText } from '../../../core/ui/dom.js';
import { toastProblem } from '../../../core/ui/forms.js';
import { startHeader } from '../../../core/ui/header.js';
import { popup } from '../../../core/ui/popup.js';
import { linkParts, ORIGIN_QUERY } from '../../../core/ui/sharing.js';
import { errorText, t } from '../../../core/ui/texts.js';
import { redrawn, tableOf, teamsOf } from '../lines.js';
import { podiumOf, throwConfetti } from '../podium.js';
import { startSteering } from '../steering/buttons.js';
import { startJoining } from './joining.js';
import { startOwnCard } from './own-card.js';
import { startResults } from './results.js';

/** @import { Line, OwnView, TeamLine } from '../../../core/party/state.js' */
/** @import { Link } from '../../../core/ui/sharing.js' */

const TICK_MS = 500;

/** @type {OwnView | null} */
let shown = null;
/** @type {string | null} the round and the game that the player has stepped out of, to look at this page */
let steppedOutOf = null;

const steer = startSteering(find('#steering-buttons'));
const parts = [startJoining(), startOwnCard(), startResults(), showSteering, showTable];
const drawPodium = redrawn(find('#party-podium'), (/** @type {Line[]} */ lines) =>
  lines.length > 0 ? [podiumOf(lines)] : [],
);
const drawTable = redrawn(
  find('#table-lines'),
  (/** @type {[Line[], TeamLine[], boolean]} */ [lines, teams, isLive]) => [
    ...(teams.length > 0 ? [teamsOf(teams)] : []),
    tableOf(lines, isLive ? (line) => [make('strong', {}, resultOf(line))] : undefined),
    ...(isLive ? [] : [make('p', { className: 'fine' }, t('party.rule.table'))]),
  ],
);

/** @param {OwnView} party */
function showSteering(party) {
  const steers = party.host === me().id || (isPresent(party.own) && Boolean(party.own?.member.steers));
  find('#steering').hidden = !steers || Boolean(party.next);
  const here = t('party.here', party.memberCount);
  setText(find('#steering-note'), party.round ? here : `${here} ${t('party.programme.about')}`);
  steer(party, party.round, steers);
}

/** @param {OwnView} party The leaders, and the player's own line if it is not among them. */
function showTable({ round, standings, teamStandings, own, closed }) {
  const live = ifLive(round);
  const [leaders, mine] = live ? [live.standings, own?.inRound] : [standings, own?.inParty];
  const isBelow = mine && !leaders.some(({ player }) => player.id === me().id);
  find('#table').hidden = !round || leaders.length === 0;
  setText(find('#table-title'), live ? planTitle(live) : t('party.standings'));
  drawTable([isBelow ? [...leaders, mine] : leaders, live ? [] : teamStandings, Boolean(live)]);
  drawPodium(closed && round ? standings : []);
}

/** @param {OwnView} party Where a member's page goes by itself. It takes this one's place, so that Back leaves the party. */
function addressOnward(party) {
  const { own, next } = party;
  const round = ifLive(party.round);
  if (next && shown && !shown.next && (isPresent(own) || party.host === me().id)) return `/p/${next}`;
  if (!shown && location.search === '?stay' && round) steppedOutOf = `${round.number} ${own?.room}`;
  const isCalled = round && (own?.room || (isPlaying(own) && !steppedOutOf?.startsWith(`${round.number} `)));
  return isCalled && steppedOutOf !== `${round.number} ${own?.room}` ? playingAddress(party, round) : null;
}

/** @param {OwnView} party */
function update(party) {
  const onward = addressOnward(party);
  if (onward) return location.replace(onward);
  if (party.closed && party.round && shown && !shown.closed) throwConfetti(0);
  shown = party;
  find('#party-loading').hidden = true;
  find('#party-trouble').hidden = true;
  setText(find('#party-name'), partyName(party));
  render();
}

function render() {
  for (const part of parts) if (shown) part(shown);
}

async function invite() {
  /** @type {Link} */
  const link = await api(`/api/parties/${boot.party}/invitation?${ORIGIN_QUERY}`);
  popup(
    t('party.invite'),
    ...linkParts(link),
    make('p', {}, t('party.invite.code', find('#invite').textContent ?? '')),
  );
}

notices.listed.push('seated');
startHeader();
find('#invite').addEventListener('click', () => invite().catch(toastProblem));
followParty(`party-member:${boot.party}`, update, (code) => {
  Object.assign(find('#party-trouble'), {
    hidden: false,
    textContent: code ? errorText(code) : t('connection.reconnecting'),
  });
});
setInterval(render, TICK_MS);
