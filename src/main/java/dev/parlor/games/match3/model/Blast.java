package dev.parlor.games.match3.model;

/** The shape of what a special, or a pair of them, hits. */
public enum Blast {
    ROW,
    COLUMN,
    BOMB,
    WIDE_BOMB,
    COLOUR,
    CROSS,
    TRIPLE_CROSS,
    BIG_BOMB,
    BOARD
}
