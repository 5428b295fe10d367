package dev.parlor.games.match3.rules;

import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A run of three or more gems of one colour, together with all the runs that cross it. */
public record Match(int colour, List<Integer> cells, int longestRow, int longestColumn) {
    static final int SHORTEST_RUN = 3;

    public static List<Match> findAll(Grid grid) {
        var matches = new ArrayList<Match>();
        int cols = grid.cols();
        for (int row = 0; row < grid.rows(); row++) {
            scan(grid, row * cols, 1, cols, matches);
        }
        for (int col = 0; col < cols; col++) {
            scan(grid, col, cols, grid.rows(), matches);
        }
        return matches;
    }

    private static void scan(Grid grid, int first, int stride, int length, List<Match> matches) {
        int start = 0;
        while (start <= length - SHORTEST_RUN) {
            int colour = grid.colour(first + start * stride);
            int end = start + 1;
            while (end < length && grid.colour(first + end * stride) == colour) {
                end++;
            }
            int run = end - start;
            if (run >= SHORTEST_RUN && colour != Piece.NO_COLOUR) {
                var cells = new ArrayList<Integer>(run);
                for (int index = start; index < end; index++) {
                    cells.add(first + index * stride);
                }
                join(stride == 1 ? new Match(colour, cells, run, 0) : new Match(colour, cells, 0, run), matches);
            }
            start = end;
        }
    }

    private static void join(Match run, List<Match> matches) {
        Match joined = run;
        for (int index = matches.size() - 1; index >= 0; index--) {
            Match other = matches.get(index);
            if (other.colour == run.colour && !Collections.disjoint(other.cells, run.cells)) {
                joined = joined.plus(matches.remove(index));
            }
        }
        matches.add(joined);
    }

    private Match plus(Match other) {
        var union = new TreeSet<>(cells);
        union.addAll(other.cells);
        return new Match(
                colour,
                List.copyOf(union),
                Math.max(longestRow, other.longestRow),
                Math.max(longestColumn, other.longestColumn));
    }

    /** The special that this shape earns. */
    @Nullable
    Special reward() {
        if (longestRow >= 5 || longestColumn >= 5) {
            return Special.COLOUR_BOMB;
        }
        if (longestRow > 0 && longestColumn > 0) {
            return Special.BOMB;
        }
        if (longestRow == 4) {
            return Special.ROW_BLASTER;
        }
        return longestColumn == 4 ? Special.COLUMN_BLASTER : null;
    }
}
