package dev.parlor.engine.events;

/** Why a game ended. */
public enum Reason {
    LINE,
    DRAW,
    RESIGNED,
    TIMEOUT,
    ABANDONED,
    ABORTED,
    SOLVED,
    CLEARED,
    OUT_OF_MOVES
}
