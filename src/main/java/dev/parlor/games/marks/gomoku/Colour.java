package dev.parlor.games.marks.gomoku;

/** Black has the first stone, and is X in a view. */
enum Colour {
    BLACK,
    WHITE
}
