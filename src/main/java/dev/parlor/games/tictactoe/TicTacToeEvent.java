package dev.parlor.games.tictactoe;

import dev.parlor.engine.Event;
import java.util.List;

sealed interface TicTacToeEvent extends Event {
    record Placed(int seat, int cell) implements TicTacToeEvent {}

    /** The mark completed these lines, each a list of cells. */
    record Lined(List<List<Integer>> lines) implements TicTacToeEvent {}

    /** Cells are left, but neither side can still win. */
    record Deadlocked() implements TicTacToeEvent {}
}
