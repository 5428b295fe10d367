// Members and tables, as the party's page and its wall both draw them.

import { me } from '../../core/net/http.js';
import { make } from '../../core/ui/dom.js';
import { avatarOf, displayName } from '../../core/ui/player.js';
import { formatNumber, t } from '../../core/ui/texts.js';

/** @import { Player } from '../../core/net/wire.js' */
/** @import { Line, TeamLine } from '../../core/party/state.js' */

/** @param {number} team */
export const teamName = (team) => t(`party.team.${team}`);

/** @param {number} team has a shape as well as a colour */
export function teamMark(team) {
  const mark = make('i', { className: `team-mark team-${team}`, title: teamName(team) });
  mark.setAttribute('role', 'img');
  mark.setAttribute('aria-label', mark.title);
  return mark;
}

/**
 * @param {Player} player
 * @param {number} [team]
 */
export const personOf = (player, team) =>
  make(
    'span',
    { className: 'person' },
    make('img', { className: 'avatar', alt: '', src: avatarOf(player), loading: 'lazy' }),
    make('bdi', {}, displayName(player)),
    ...(team === undefined ? [] : [teamMark(team)]),
  );

/**
 * @param {Line[]} lines
 * @param {(line: Line) => (Node | string)[]} [figuresOf]
 */
export const tableOf = (lines, figuresOf = ({ value }) => [make('strong', {}, formatNumber(value))]) =>
  make(
    'ol',
    { className: 'lines' },
    ...lines.map((line) =>
      make(
        'li',
        { className: line.player.id === me().id ? 'own' : '' },
        make('b', {}, String(line.rank)),
        personOf(line.player),
        ...figuresOf(line),
      ),
    ),
  );

/** @param {TeamLine[]} teams */
export const teamsOf = (teams) =>
  make(
    'ol',
    { className: 'teams' },
    ...teams.map(({ team, value }) =>
      make('li', {}, teamMark(team), teamName(team), make('strong', {}, formatNumber(value))),
    ),
  );

/**
 * Draws a part afresh only when what it shows has changed, so that it keeps its focus and its animations.
 * @template T
 * @param {HTMLElement} container
 * @param {(facts: T) => (Node | string)[]} draw
 */
export function redrawn(container, draw) {
  let drawn = '';
  /** @param {T} facts */
  return (facts) => {
    const key = JSON.stringify([facts]);
    if (key !== drawn) container.replaceChildren(...draw(facts));
    drawn = key;
  };
}
