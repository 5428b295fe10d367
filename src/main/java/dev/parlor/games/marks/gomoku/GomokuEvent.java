package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.events.Event;

sealed interface GomokuEvent extends Event {
    /** Opens a room that is not freestyle with a free opening. */
    record Agreed(boolean exactlyFive, boolean swap2) implements GomokuEvent {}

    record Chose(int seat, Colour colour) implements GomokuEvent {}
}
