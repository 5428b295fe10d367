package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.events.Event;
import java.util.List;

/** Moments are epoch milliseconds. */
sealed interface PuzzleEvent extends Event {
    /** After these moves, Black can force five within so many more of its own. The clock starts at once. */
    record Posed(List<Integer> moves, int winIn, long at) implements PuzzleEvent {}

    record Solved(long timeMs) implements PuzzleEvent {}
}
