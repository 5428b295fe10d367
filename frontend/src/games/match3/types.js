// The shapes of docs/games/match3-protocol.md, and of the page's own copy of a run.

/** @typedef {'row-blaster' | 'column-blaster' | 'bomb' | 'colour-bomb'} Special */
/** @typedef {'ice' | 'chain' | 'jelly'} Obstacle */
/** @typedef {'hammer' | 'shuffle' | 'extra-moves'} Booster */
/** @typedef {'firefly' | 'badger' | 'tortoise' | 'owl'} Companion */
/**
 * @typedef {'row' | 'column' | 'bomb' | 'wide-bomb' | 'cross' | 'triple-cross' | 'big-bomb' | 'colour' | 'board'} Blast
 */
/** @typedef {'tide' | 'frost' | 'shackles' | 'storm'} Power */
/** @typedef {{ from: number, to: number }} Move */
/** @typedef {{ cell: number, special: Special }} SpecialAt */
/** @typedef {{ booster: Booster, left: number, earned: number }} Stock */
/**
 * @typedef {{ kind: 'score' | 'collect' | 'jelly' | 'ice' | 'chains' | 'stones' | 'gems' | 'boss', colour?: number, count: number }} Goal
 */
/** @typedef {'flood' | 'freeze' | 'chain' | 'lightning'} Attack */
/** @typedef {{ island: number, id: Power, every: number }} Boss */
/** @typedef {{ attack: Attack, cells: number[], inMoves: number, weakColour?: number }} Threat */
/** @typedef {{ number: number, island: number, id: string, firstSwap: Move }} Riddle */
/** @typedef {{ number: number, chapter: number, id: string, teaches?: string, lessonSwap?: Move }} Level */

/**
 * @typedef {object} Standing
 * @property {number} rows
 * @property {number} cols
 * @property {number} score
 * @property {number | null} movesLeft
 * @property {number[]} starScores
 * @property {number} stars
 * @property {Goal[]} goals
 * @property {number[]} done
 * @property {Stock[]} boosters
 * @property {Level} [level]
 * @property {Boss} [boss]
 * @property {Threat} [threat]
 * @property {boolean} [cornered]
 * @property {Riddle} [riddle]
 * @property {Companion} [companion]
 * @property {number} [offeredMoves]
 * @property {number} [endsAt]
 * @property {Move} [hint]
 * @property {boolean} [veiled] a rival’s board, whose cells are all shown empty
 */

/**
 * @typedef {object} Layout
 * @property {(number | null)[]} gems
 * @property {SpecialAt[]} specials
 * @property {number[]} stones
 * @property {number[]} holes
 * @property {{ cell: number, obstacle: Obstacle, layers: number }[]} obstacles
 */

/** @typedef {Standing & Layout} View */
/** @typedef {{ colour: number | null, special?: Special, stone?: boolean }} Piece stays the same object as it moves */
/** @typedef {{ piece: Piece | null, hole: boolean } & Record<Obstacle, number>} Cell */
/** @typedef {{ rows: number, cols: number, cells: Cell[] }} Board */
/** @typedef {Standing & Board} Run */

/**
 * @typedef {{ type: 'swapped', from: number, to: number, movesLeft?: number, durationMs?: number }
 *   | { type: 'booster-used', booster: Booster, left: number, cell?: number, movesLeft?: number }
 *   | { type: 'restocked', boosters: Stock[] }
 *   | { type: 'transformed', specials: SpecialAt[] }
 *   | { type: 'fired', cell: number, blast: Blast, wave: number, targets?: number[] }
 *   | { type: 'cleared', cells: number[], cascade: number, points: number }
 *   | { type: 'chipped', obstacle: Obstacle, cells: number[], layers: number[], points: number }
 *   | { type: 'special-made', cell: number, special: Special, colour?: number, from: number[] }
 *   | { type: 'advanced', done: number[] }
 *   | { type: 'fell', paths: number[][] }
 *   | { type: 'spawned', gems: number[], paths: number[][] }
 *   | { type: 'delivered', cells: number[], points: number }
 *   | { type: 'shuffled', paths: number[][] }
 *   | { type: 'repainted', cells: number[], gems: number[] }
 *   | { type: 'threatened', threat: Threat }
 *   | { type: 'parried', cells: number[] }
 *   | { type: 'healed', cells: number[] }
 *   | { type: 'struck', attack: Attack, cells: number[], obstacle?: Obstacle }
 *   | { type: 'released', stones: number[], colourBombs: number[] }
 *   | { type: 'cornered' }
 *   | { type: 'finale-began', moves: number }
 *   | { type: 'cashed-in', movesLeft: number, points: number }
 *   | { type: 'rested', hint: Move }
 *   | { type: 'moves-offered', moves: number }
 *   | { type: 'judged', won: boolean, stars: number }} GameEvent
 */

/** @typedef {GameEvent | import('../../core/net/wire.js').RoomEvent} AnyEvent */

/**
 * @template {AnyEvent['type']} Type
 * @typedef {Extract<AnyEvent, { type: Type }>} EventOf
 */

/**
 * @typedef {object} Overview
 * @property {{ level: Level, unlocked: boolean, stars: number, bestScore: number, moves: number, goals: Goal[] }[]} levels
 * @property {{ island: number, id: Power, opensAfterLevel: number, unlocked: boolean, stars: number, bestScore: number, moves: number }[]} bosses
 * @property {{ number: number, island: number, id: string, opensAfterLevel: number, unlocked: boolean, solved: boolean, moves: number }[]} riddles
 * @property {number} stars
 * @property {Stock[]} boosters
 * @property {{ booster: Booster, stars: number }} [nextReward]
 * @property {{ companion: Companion, joinsAfterLevel: number, unlocked: boolean }[]} companions
 * @property {Record<string, number>} bests
 */

export {};
