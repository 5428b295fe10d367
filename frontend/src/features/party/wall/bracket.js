import { make } from '../../../core/ui/dom.js';
import { t } from '../../../core/ui/texts.js';
import { personOf } from '../lines.js';

/** @import { Match } from '../../../core/party/state.js' */

/** In one column. More could not be read from across a room. */
const MOST_MATCHES = 8;
const FEWEST_STAGES = 3;
const LAST_STAGES = ['final', 'semi', 'quarter'];

/**
 * The stages from the first that is still played. Empty while that one is too large, and the wall shows the table.
 * @param {Match[][]} stages
 */
export function stagesToShow(stages) {
  const open = stages.findIndex((stage) => stage.some(({ winner }) => !winner));
  const shown = stages.slice(Math.max(0, Math.min(open, stages.length - FEWEST_STAGES)));
  return shown[0]?.length > 2 * MOST_MATCHES ? [] : shown;
}

/** @param {Match[][]} stages */
export function bracketOf(stages) {
  const titles = stages.map((stage, index) => {
    const name = LAST_STAGES[stages.length - 1 - index];
    return name ? t(`party.stage.${name}`) : t('party.stage.last', 2 * stage.length);
  });
  // A large bracket stands as its two halves side by side, each with only its first two stages.
  const halves = [0, 1].map((half) =>
    stages.slice(0, 2).map((stage) => stage.slice((half * stage.length) / 2, ((half + 1) * stage.length) / 2)),
  );
  return (stages[0]?.length > MOST_MATCHES ? halves : [stages]).map((tree) => {
    const columns = tree.map((stage, index) =>
      make('section', {}, make('h2', {}, titles[index]), make('ol', {}, ...stage.map(matchOf))),
    );
    const element = make('div', {}, ...columns);
    element.style.setProperty('--matches', String(tree[0]?.length));
    return element;
  });
}

/** @param {Match} match */
function matchOf({ players, winner, rooms, onTime }) {
  const places = players.map((player) => {
    if (!player) return make('p', { className: 'vacant' }, winner ? t('party.bye') : '');
    const hasWon = player.id === winner;
    const note = hasWon && onTime ? [make('em', {}, t('party.on-time'))] : [];
    return make('p', { className: winner ? (hasWon ? 'won' : 'lost') : '' }, personOf(player), ...note);
  });
  return make('li', {}, make('div', { className: !winner && rooms.length > 0 ? 'match live' : 'match' }, ...places));
}
