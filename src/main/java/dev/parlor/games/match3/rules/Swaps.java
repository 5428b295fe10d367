package dev.parlor.games.match3.rules;

import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which swaps are legal on a board at rest. */
public final class Swaps {
    private Swaps() {}

    /** Why a swap is illegal, or nothing if it is legal. */
    public static Optional<String> objection(Grid grid, int from, int to) {
        if (!grid.contains(from) || !grid.contains(to)) {
            return Optional.of("the board's cells are 0 to " + (grid.size() - 1));
        }
        int cols = grid.cols();
        if (Math.abs(from / cols - to / cols) + Math.abs(from % cols - to % cols) != 1) {
            return Optional.of("cells " + from + " and " + to + " are not neighbours");
        }
        if (!grid.isMovable(from) || !grid.isMovable(to)) {
            return Optional.of("cell " + (grid.isMovable(from) ? to : from) + " holds nothing that can move");
        }
        return works(grid, from, to) ? Optional.empty() : Optional.of("the swap makes no run of three");
    }

    /** Each legal pair of cells, once. */
    public static List<Move> all(Grid grid) {
        return find(grid, Integer.MAX_VALUE);
    }

    /** The legal swap nearest the bottom, where a match stirs up the most. */
    public static Optional<Move> lowest(Grid grid) {
        List<Move> found = find(grid, 1);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    private static List<Move> find(Grid grid, int enough) {
        var moves = new ArrayList<Move>();
        int cols = grid.cols();
        for (int cell = grid.size() - 1; cell > 0 && moves.size() < enough; cell--) {
            if (cell % cols > 0 && works(grid, cell, cell - 1)) {
                moves.add(new Move(cell, cell - 1));
            }
            if (cell >= cols && works(grid, cell, cell - cols)) {
                moves.add(new Move(cell, cell - cols));
            }
        }
        return moves;
    }

    private static boolean works(Grid grid, int from, int to) {
        return grid.isMovable(from)
                && grid.isMovable(to)
                && (Combos.combine(grid.piece(from), grid.piece(to))
                        || makesRun(grid, to, grid.colour(from), from)
                        || makesRun(grid, from, grid.colour(to), to));
    }

    /** Whether a gem of this colour would complete a run by being set down on the cell. */
    static boolean makesRun(Grid grid, int cell, int colour) {
        return makesRun(grid, cell, colour, cell);
    }

    private static boolean makesRun(Grid grid, int cell, int colour, int vacated) {
        if (colour == Piece.NO_COLOUR) {
            return false;
        }
        int cols = grid.cols();
        int row = cell / cols;
        int col = cell - row * cols;
        int across =
                alike(grid, cell, -1, col, colour, vacated) + alike(grid, cell, 1, cols - 1 - col, colour, vacated);
        int down = alike(grid, cell, -cols, row, colour, vacated)
                + alike(grid, cell, cols, grid.rows() - 1 - row, colour, vacated);
        return Math.max(across, down) + 1 >= Match.SHORTEST_RUN;
    }

    private static int alike(Grid grid, int cell, int stride, int room, int colour, int vacated) {
        int count = 0;
        for (int next = cell + stride; count < room && next != vacated && grid.colour(next) == colour; next += stride) {
            count++;
        }
        return count;
    }
}
