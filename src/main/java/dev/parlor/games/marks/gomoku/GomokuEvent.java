package dev.parlor.games.marks.gomoku;

sealed interface GomokuEvent extends Event {
    /** Opens a room that is not freestyle with a free opening. */
    record Agreed(boolean exactlyFive, boolean swap2) implements GomokuEvent {}

    record Chose(int seat, Colour colour) implements GomokuEvent {}
}
