package dev.parlor.games.marks;

import dev.parlor.engine.events.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface MarkEvent extends Event {
    record Placed(int seat, int cell) implements MarkEvent {}

    /** The mark completed these lines, each a list of cells or, in Ultimate, of small boards. */
    record Lined(List<List<Integer>> lines) implements MarkEvent {}

    /** These cells, the newest mark first, are empty again. */
    record TakenBack(List<Integer> cells) implements MarkEvent {}

    /** In tic-tac-toe: cells are left, but neither side can still win. */
    record Deadlocked() implements MarkEvent {}

    /** In Ultimate: a small board was won, or filled with no winner. */
    record BoardClosed(int board, @Nullable Integer winner) implements MarkEvent {}
}
