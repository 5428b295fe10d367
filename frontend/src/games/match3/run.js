// A run as the page knows it: the view, kept up to date by copying what events say.

/** @import { AnyEvent, Board, Cell, Level, Run, View } from './types.js' */

/**
 * @param {View} view
 * @returns {Run}
 */
export function runOf({ gems, specials, stones, holes, obstacles, ...standing }) {
  /** @type {Cell[]} */
  const cells = gems.map((colour) => ({ ...emptyCell(), piece: colour === null ? null : { colour } }));
  for (const { cell, special } of specials) cells[cell].piece = { colour: gems[cell], special };
  for (const cell of stones) cells[cell].piece = { colour: null, stone: true };
  for (const cell of holes) cells[cell].hole = true;
  for (const { cell, obstacle, layers } of obstacles) cells[cell][obstacle] = layers;
  return { ...standing, cells };
}

/** @returns {Cell} */
export const emptyCell = () => ({ piece: null, hole: false, ice: 0, chain: 0, jelly: 0 });

/**
 * @param {Board} board
 * @param {number} a
 * @param {number} b
 */
export function areNeighbours({ cols }, a, b) {
  return Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols)) === 1;
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {{ rows: number, cols: number }} way
 */
export function neighbour({ rows, cols }, cell, way) {
  const row = Math.floor(cell / cols) + way.rows;
  const col = (cell % cols) + way.cols;
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
}

/**
 * The island, or 0 outside the adventure.
 * @param {Run} run
 */
export const chapterOf = ({ level, boss, riddle }) => level?.chapter ?? (boss ?? riddle)?.island ?? 0;

/**
 * A trial of the weekly event has its week for an id.
 * @param {Level} level
 */
export const isTrial = ({ id }) => /^\d{4}-/.test(id);

/**
 * Two colour bombs that lie side by side, if there are any.
 * @param {Board} board
 */
export function pairOfColourBombs(board) {
  const bombs = board.cells.flatMap(({ piece }, cell) => (piece?.special === 'colour-bomb' ? cell : []));
  return bombs.flatMap((from) => bombs.flatMap((to) => (areNeighbours(board, from, to) ? { from, to } : [])))[0];
}

/** @param {number[]} path */
export const endOf = (path) => path[path.length - 1];

/**
 * @param {Run} run
 * @param {AnyEvent} event
 */
export function follow(run, event) {
  followBoard(run, event);
  if ('points' in event) {
    run.score += event.points;
    run.stars = run.starScores.filter((score) => run.score >= score).length;
  }
  if ('movesLeft' in event) run.movesLeft = event.movesLeft ?? run.movesLeft;
  switch (event.type) {
    case 'booster-used':
      run.boosters = run.boosters.map((stock) =>
        stock.booster === event.booster ? { ...stock, left: event.left } : stock,
      );
      run.offeredMoves = undefined;
      break;
    case 'restocked':
      run.boosters = event.boosters;
      break;
    case 'advanced':
      run.done = event.done;
      break;
    case 'threatened':
      run.threat = event.threat;
      break;
    case 'struck':
      run.threat = undefined;
      break;
    case 'cornered':
      Object.assign(run, { cornered: true, threat: undefined });
      break;
    case 'rested':
      run.hint = event.hint;
      break;
    case 'moves-offered':
      run.offeredMoves = event.moves;
      break;
    case 'judged':
      run.stars = event.stars;
      break;
    case 'resumed':
      if (run.endsAt) run.endsAt += event.gapMs;
      break;
    case 'finished':
      Object.assign(run, {
        offeredMoves: undefined,
        hint: undefined,
        threat: undefined,
        stars: event.won ? run.stars : 0,
      });
      break;
  }
}

/**
 * @param {Board} board
 * @param {AnyEvent} event
 */
function followBoard({ cells }, event) {
  switch (event.type) {
    case 'swapped':
      [cells[event.from].piece, cells[event.to].piece] = [cells[event.to].piece, cells[event.from].piece];
      break;
    case 'fell':
    case 'shuffled': {
      const lifted = event.paths.map(([start]) => cells[start].piece);
      for (const [start] of event.paths) cells[start].piece = null;
      for (const [index, path] of event.paths.entries()) cells[endOf(path)].piece = lifted[index];
      break;
    }
    case 'spawned':
      for (const [index, path] of event.paths.entries()) cells[endOf(path)].piece = { colour: event.gems[index] };
      break;
    case 'cleared':
    case 'delivered':
      for (const cell of event.cells) cells[cell].piece = null;
      break;
    case 'chipped':
      for (const [index, cell] of event.cells.entries()) cells[cell][event.obstacle] = event.layers[index];
      break;
    case 'special-made':
      cells[event.cell].piece = { colour: event.colour ?? null, special: event.special };
      break;
    case 'transformed':
      for (const { cell, special } of event.specials)
        cells[cell].piece = { colour: null, ...cells[cell].piece, special };
      break;
    case 'struck':
      for (const cell of event.cells) {
        if (!event.obstacle || event.obstacle === 'ice') cells[cell].piece = null;
        if (event.obstacle) cells[cell][event.obstacle]++;
      }
      break;
    case 'released':
      for (const cell of event.stones) cells[cell].piece = { colour: null, stone: true };
      for (const cell of event.colourBombs) cells[cell].piece = { colour: null, special: 'colour-bomb' };
      break;
    case 'repainted':
      for (const [index, cell] of event.cells.entries())
        cells[cell].piece = { ...cells[cell].piece, colour: event.gems[index] };
      break;
  }
}
