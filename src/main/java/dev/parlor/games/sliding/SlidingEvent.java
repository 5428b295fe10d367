package dev.parlor.games.sliding;

import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.Optional;

/** Moments are epoch milliseconds. */
sealed interface SlidingEvent extends Event {
    /** The clock starts by itself at {@code lookUntil}, if there is one. */
    record Dealt(int rows, int cols, List<Integer> tiles, Optional<Long> lookUntil) implements SlidingEvent {}

    record ClockStarted(long at) implements SlidingEvent {}

    /** The tiles from the cell up to the blank moved one cell towards it. The cell is the new blank. */
    record Slid(int cell, int blank) implements SlidingEvent {}

    /** The latest slide was taken back, by this one. */
    record Undone(int cell, int blank) implements SlidingEvent {}

    record Helped(Help help) implements SlidingEvent {}

    /** The run will reach no leaderboard. Comes at most once. */
    record Unranked(WhyUnranked why) implements SlidingEvent {}

    record Solved(long timeMs) implements SlidingEvent {}
}
