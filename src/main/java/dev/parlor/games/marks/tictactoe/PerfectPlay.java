package dev.parlor.games.marks.tictactoe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tic-tac-toe solved: the value of each of its 5,478 positions. */
final class PerfectPlay {
    /** For the side to move: 0 is a draw, above it a win and below it a loss. An earlier end is further from 0. */
    private final Map<Grid, Integer> values = new HashMap<>();

    PerfectPlay() {
        solve(Grid.EMPTY);
    }

    /** The cells, one bit each, that are best for the side to move. */
    int bestCells(Grid grid) {
        int best = 0;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            if (grid.isFree(cell) && -solve(grid.with(grid.turn(), cell)) == solve(grid)) {
                best |= 1 << cell;
            }
        }
        return best;
    }

    /** The plies from this move to the end: above 0 to a win, below to a loss, and 0 for a draw. */
    int forecast(Grid grid, int cell) {
        int value = -solve(grid.with(grid.turn(), cell));
        return Integer.signum(value) * (Integer.bitCount(grid.free()) + 1 - Math.abs(value));
    }

    /** The seat's first move that turned a position not lost into a lost one. */
    Optional<Integer> losingMove(List<Integer> moves, int seat) {
        Grid grid = Grid.EMPTY;
        for (int cell : moves) {
            Grid next = grid.with(grid.turn(), cell);
            if (grid.turn() == seat && solve(grid) >= 0 && solve(next) > 0) {
                return Optional.of(cell);
            }
            grid = next;
        }
        return Optional.empty();
    }

    private int solve(Grid grid) {
        Integer known = values.get(grid);
        if (known != null) {
            return known;
        }
        int value = grid.isFull() ? 0 : Integer.MIN_VALUE;
        if (grid.winner().isPresent()) {
            value = -1 - Integer.bitCount(grid.free());
        } else {
            for (int cell = 0; cell < Grid.CELLS; cell++) {
                if (grid.isFree(cell)) {
                    value = Math.max(value, -solve(grid.with(grid.turn(), cell)));
                }
            }
        }
        values.put(grid, value);
        return value;
    }
}
