// What a game's folder gives the pages. `game.js` exports a GameModule, and `lobby.js` a LobbyModule.

/** @import { Show } from './ending/show.js' */
/** @import { Room } from './net/room.js' */
/** @import { Refusal, Result, Snapshot, Step } from './net/wire.js' */
/** @import { Tune } from './stage/music.js' */
/** @import { Action } from './ui/actions.js' */

/** @typedef {{ label: string, href: string }} WayBack a link to where the game was chosen */
/** @typedef {{ count: number, verdict: string, best: number }} Moment the board after so many moves, with what the last was worth */

/**
 * What a game adds to the room's menu, which `#pause` opens, and Escape unless the game has called `preventDefault`.
 * @typedef {object} Menu
 * @property {() => Action[]} [entries] asked for at every refresh; the menu closes before one runs
 * @property {() => WayBack | undefined} [leave] in place of the way to the game's lobby
 * @property {() => boolean} [isClockRunning] the game's own; the menu then says so, and does not claim a pause
 * @property {(isOpen: boolean) => void} [toggled]
 */

/**
 * The parts of the room's page that a game fills, and the terms of a wrapper that the game is played in.
 * @typedef {object} Host
 * @property {Room} room
 * @property {HTMLElement} table for the stage
 * @property {HTMLElement} hud for scores and clocks: above the table, or beside it on a wide screen
 * @property {HTMLElement} tools for the game's own buttons: below the table, or beside it
 * @property {HTMLElement} apron the spare height, for characters, in a game whose styles import `cast/place.css`
 * @property {(text: string) => void} announce to screen readers
 * @property {() => void} refresh redraws the page round the game, after a change that no step brought
 * @property {(menu: Menu) => void} setMenu
 * @property {() => void} fillScreen lays the table edge to edge, with the hud and the tools over it; in a race it does nothing.
 *   Styles keep clear of notches by `--safe-top` and its three fellows, and of the menu's button by `--pause-room`
 * @property {() => boolean} isAtStake whether this is the player's only attempt that counts: then offer no help
 * @property {(action: () => unknown) => unknown} giveUp runs an action that ends the run, asking first if it is at stake
 * @property {{ title: string, wayBack: WayBack }} [setDeal] the site chose the deal, and the player can pick no other
 * @property {boolean} [isContest] an opponent plays the same deal at the same time: offer no restart and no way out
 * @property {boolean} [isUnranked] the run reaches no board, whatever the game itself would say of it
 * @property {boolean} [forbidsHints] not even one that the game gives unasked
 * @property {boolean} [isRival] the view shows that opponent's board: it makes no sound and takes no keys
 */

/**
 * What a game adds to the end screen, or puts in place of the usual. Its styles may set the palette's properties and
 * `--ending-rim` on `.ending`, which has the mood as `data-mood`.
 * @typedef {object} Ending
 * @property {string} [title]
 * @property {string} [detail]
 * @property {'won' | 'drawn' | 'lost'} [mood]
 * @property {(show: Show) => Promise<unknown>} [celebrate] imports and plays the game's own scene for `show.mood`, with its sound.
 *   The card comes when it resolves, at a tap, or after six seconds. A show that is skipped gets only the last picture
 * @property {{ earned: number, of: number }} [stars] land on the card one by one
 * @property {{ value: number, format?: (value: number) => string }} [score] counts up on the card, and is not printed again as a best
 * @property {Node} [extra]
 * @property {Action[]} [actions] for the player; a spectator gets the usual ones
 * @property {boolean} [keepsActions] even once play has moved on to another room
 * @property {Node} [panel] stands in place of the figures and all actions, for a spectator too
 * @property {(value: number) => string} [formatValue] of the game's leaderboard
 * @property {string} [valueLabel] names that value, where it is no personal best
 */

/**
 * @template [View=never]
 * @template [GameEvent=never]
 * @typedef {object} GameView
 * @property {(snapshot: Snapshot<View>) => void} reset
 * @property {(step: Step<GameEvent>) => void} apply takes the events at once, and queues their animation
 * @property {() => Promise<void>} settled when the animation has caught up; the end screen waits for it
 * @property {(result: Result) => Ending} ending
 * @property {() => number | null} [turn] in a game for two
 * @property {(seat: number) => boolean} [hasMoved] whether a move of the seat stands, where moves can be taken back
 * @property {() => string} [note] a line under the status
 * @property {(command: never) => void} [showHint] points out, until the next move, the move that the computer suggests
 * @property {() => string} [standing] how far the run has come, in a few words, in a game that can be raced
 * @property {string[]} [asides] the types of its events that change nothing on the board, where a replay does not stop
 * @property {boolean} [replaysInRealTime] for a game whose point is speed
 * @property {(step: Step<GameEvent>, end: View) => { text: string, show: () => void } | undefined} [remarkOn] a step that
 *   a replay should point out, given the view at the game's end
 * @property {(moment: Moment | null) => void} [review] in a game of turns: shows an earlier position, until it is given null
 * @property {(seat: number) => string} [badge] the address of a seat's picture, in a game for two
 */

/**
 * @typedef {object} GameModule
 * @property {(host: Host) => GameView} mount
 * @property {Tune} tune
 * @property {(mode: string, query: URLSearchParams) => object | Promise<object>} [optionsFor] a new room's options
 * @property {(step: Step<never>) => number | undefined} [scoreAfter] in a game whose ghost shows as a score, and not as a board
 * @property {(query: URLSearchParams) => void} [awaitRoom] in a mode whose rooms only the server opens
 * @property {(mode: string, refusal?: Refusal) => WayBack | undefined} [wayBack] offered in place of the lobby when no room can be opened
 */

/**
 * @typedef {object} LobbyModule
 * @property {(extra: HTMLElement) => unknown} mount adds to the lobby what the list of modes cannot say
 */

export {};
