import { api } from '../../../core/net/http.js';
import { ifLive } from '../../../core/party/state.js';
import { planTitle, resultOf } from '../../../core/party/words.js';
import { find, make } from '../../../core/ui/dom.js';
import { problemText } from '../../../core/ui/forms.js';
import { displayName } from '../../../core/ui/player.js';
import { t } from '../../../core/ui/texts.js';
import { tableOf } from '../lines.js';
import { ask } from '../steering/requests.js';

/** @import { Game, OwnView, Party, Round } from '../../../core/party/state.js' */

/** Every table in full and every game's replay. They are fetched only when somebody opens them. */
export function startResults() {
  /** @type {HTMLDetailsElement} */
  const details = find('#results');
  let loadedAfter = 0;
  /** @param {OwnView} party */
  return (party) => {
    const finished = (party.round?.number ?? 0) - (ifLive(party.round) ? 1 : 0);
    details.hidden = finished === 0;
    if (!details.open) loadedAfter = 0;
    if (!details.open || loadedAfter === finished) return;
    loadedAfter = finished;
    fill(find('#results-body'), ask(party, 'GET', '').then(resultsOf));
  };
}

/**
 * @param {HTMLElement} container
 * @param {Promise<Node[]>} parts
 */
async function fill(container, parts) {
  container.replaceChildren(make('span', { className: 'spinner' }));
  container.replaceChildren(
    ...(await parts.catch((problem) => [make('p', { className: 'error' }, problemText(problem))])),
  );
}

/**
 * A part that is filled when it is first opened.
 * @param {string} title
 * @param {() => Promise<Node[]>} load
 */
function folded(title, load) {
  const body = make('div', { className: 'stack' });
  const details = make('details', {}, make('summary', {}, title), body);
  details.addEventListener('toggle', () => fill(body, load()), { once: true });
  return details;
}

/** @param {Party} party */
const resultsOf = (party) => [
  folded(t('party.standings'), async () => [tableOf(party.standings)]),
  ...party.rounds
    .filter((round) => !ifLive(round))
    .map((round) => folded(`${round.number}. ${planTitle(round)}`, () => roundOf(party, round))),
  make('a', { className: 'button', href: `/api/parties/${party.id}/results.csv` }, t('party.csv')),
];

/**
 * @param {Party} party
 * @param {Round} round
 */
async function roundOf(party, round) {
  const table = tableOf(round.standings, (line) => [
    line.run?.unit
      ? make('a', { href: `/r/${line.run.room}`, title: t('party.replay') }, resultOf(line))
      : make('span', {}, resultOf(line)),
    make('strong', {}, `+${line.points}`),
  ]);
  if (round.format === 'deal') return [table];
  /** @type {{ games: Game[] }} */
  const { games } = await api(`/api/parties/${party.id}/rounds/${round.number}/games`);
  return [table, make('h3', {}, t('party.replays')), make('ul', { className: 'replays' }, ...games.map(replayOf))];
}

/** @param {Game} game */
function replayOf({ room, players, result }) {
  const winner = result?.winner ?? null;
  const score = winner === null ? (result?.reason === 'aborted' ? '–' : '½–½') : `${1 - winner}–${winner}`;
  const [first, second] = players.map((player) => make('bdi', {}, displayName(player)));
  return make('li', {}, make('a', { href: `/r/${room}` }, first, make('b', {}, score), second));
}
