package dev.parlor.games.match3.model;

/** A help that stars earn, in this order. A run that uses one is unranked. */
public enum Booster {
    HAMMER,
    SHUFFLE,
    EXTRA_MOVES
}
