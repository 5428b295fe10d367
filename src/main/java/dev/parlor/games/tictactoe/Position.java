package dev.parlor.games.tictactoe;

import dev.parlor.engine.Event;
import dev.parlor.engine.Finished;
import dev.parlor.games.tictactoe.TicTacToeEvent.Deadlocked;
import dev.parlor.games.tictactoe.TicTacToeEvent.Lined;
import dev.parlor.games.tictactoe.TicTacToeEvent.Placed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of a game of tic-tac-toe. */
record Position(Grid grid, @Nullable Integer lastCell, List<List<Integer>> lines, boolean deadlocked, boolean over) {
    static final Position START = new Position(Grid.EMPTY, null, List.of(), false, false);

    Position after(Event event) {
        if (event instanceof Placed placed) {
            return new Position(grid.with(placed.seat(), placed.cell()), placed.cell(), lines, deadlocked, over);
        }
        if (event instanceof Lined lined) {
            return new Position(grid, lastCell, lined.lines(), deadlocked, over);
        }
        if (event instanceof Deadlocked) {
            return new Position(grid, lastCell, lines, true, over);
        }
        return event instanceof Finished ? new Position(grid, lastCell, lines, deadlocked, true) : this;
    }

    View view() {
        return new View(grid.text(), over ? null : grid.turn(), lastCell, lines, deadlocked);
    }

    record View(
            String board,
            @Nullable Integer turn,
            @Nullable Integer lastCell,
            List<List<Integer>> lines,
            boolean deadlocked) {}
}
