package dev.parlor.features.slidingsolver;

import static dev.parlor.features.slidingsolver.Partition.CELL_BITS;

import dev.parlor.games.sliding.Tiles;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One IDA* search for a shortest solution. The board's mirror image in its main diagonal needs as many moves as the
 * board, so the tables are asked about both, and the greater answer counts.
 */
final class OptimalSearch {
    /** No 4x4 needs more (Brüngger, Marzetta, Fukuda and Nievergelt, 1999). */
    private static final int MOST_MOVES = 80;

    private static final int NODES_BETWEEN_CLOCK_READS = 1 << 14;
    private static final int NO_CELL = -1;

    private final int startBlank;
    private final int[] board;
    private final int[][] neighbours;
    private final int[] mirrorCell;
    private final Estimate direct;
    private final Estimate mirrored;
    private final int[] path = new int[MOST_MOVES];
    private long deadlineNanos;
    private boolean outOfTime;
    private long nodes;

    OptimalSearch(PatternTables tables, Tiles start) {
        int side = start.cols();
        int[] cells = IntStream.range(0, start.cells()).toArray();
        startBlank = start.blank();
        board = Arrays.stream(cells).map(start::at).toArray();
        neighbours = Arrays.stream(cells).mapToObj(start::neighbours).toArray(int[][]::new);
        mirrorCell = Arrays.stream(cells)
                .map(cell -> cell % side * side + cell / side)
                .toArray();
        direct = new Estimate(tables, start, cells);
        mirrored = new Estimate(tables, start, mirrorCell);
    }

    /** The cells to slide; empty if the budget runs out first. */
    Optional<List<Integer>> run(Duration budget) {
        deadlineNanos = System.nanoTime() + budget.toNanos();
        int directMoves = direct.total();
        int mirroredMoves = mirrored.total();
        // Each estimate has the parity of every solution's length, so the lengths in between need no try.
        for (int length = Math.max(directMoves, mirroredMoves); !outOfTime; length += 2) {
            if (solves(startBlank, NO_CELL, length, directMoves, mirroredMoves)) {
                int last = length - 1;
                return Optional.of(IntStream.range(0, length)
                        .mapToObj(move -> path[last - move])
                        .toList());
            }
        }
        return Optional.empty();
    }

    /** The positions generated so far. */
    long nodes() {
        return nodes;
    }

    private boolean solves(int blank, int lastBlank, int movesLeft, int directMoves, int mirroredMoves) {
        if (movesLeft == 0) {
            return true;
        }
        for (int cell : neighbours[blank]) {
            if (cell == lastBlank) {
                continue;
            }
            if (++nodes % NODES_BETWEEN_CLOCK_READS == 0) {
                Interruption.check();
                outOfTime = System.nanoTime() - deadlineNanos >= 0;
            }
            if (outOfTime) {
                return false;
            }
            int tile = board[cell];
            int hop = cell ^ blank;
            int nextDirect = directMoves + direct.change(tile, hop);
            if (nextDirect >= movesLeft) {
                continue;
            }
            int mirrorHop = mirrorCell[cell] ^ mirrorCell[blank];
            int nextMirrored = mirroredMoves + mirrored.change(tile, mirrorHop);
            if (nextMirrored >= movesLeft) {
                continue;
            }
            board[blank] = tile;
            direct.toggle(tile, hop);
            mirrored.toggle(tile, mirrorHop);
            if (solves(cell, blank, movesLeft - 1, nextDirect, nextMirrored)) {
                path[movesLeft - 1] = cell;
                return true;
            }
            board[cell] = tile;
            direct.toggle(tile, hop);
            mirrored.toggle(tile, mirrorHop);
        }
        return false;
    }

    /** The patterns' placements in one image of the board. A hop is the XOR of the two cells of a move. */
    private static final class Estimate {
        private final byte[][] tables;
        private final int[] placements;
        private final int[] patternOfTile;
        private final int[] shiftOfTile;

        Estimate(PatternTables source, Tiles start, int[] imageOfCell) {
            List<List<Integer>> patterns = source.partition().patterns();
            tables = source.tables().toArray(byte[][]::new);
            placements = new int[tables.length];
            patternOfTile = new int[start.cells()];
            shiftOfTile = new int[start.cells()];
            for (int cell = 0; cell < start.cells(); cell++) {
                int tile = start.at(cell);
                for (int pattern = 0; tile != Tiles.BLANK && pattern < tables.length; pattern++) {
                    int slot = patterns.get(pattern).indexOf(imageOfCell[tile - 1] + 1);
                    if (slot >= 0) {
                        patternOfTile[tile] = pattern;
                        shiftOfTile[tile] = slot * CELL_BITS;
                        toggle(tile, imageOfCell[cell]);
                    }
                }
            }
        }

        int total() {
            return IntStream.range(0, tables.length)
                    .map(pattern -> tables[pattern][placements[pattern]])
                    .sum();
        }

        int change(int tile, int hop) {
            int pattern = patternOfTile[tile];
            byte[] table = tables[pattern];
            int placement = placements[pattern];
            return table[placement ^ (hop << shiftOfTile[tile])] - table[placement];
        }

        void toggle(int tile, int hop) {
            placements[patternOfTile[tile]] ^= hop << shiftOfTile[tile];
        }
    }
}
