package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;

/** A guess at the work that a board still needs, which steers the beam search. It is 0 only for the solved board. */
final class Disorder {
    // Weights, found by trial on random deals. Squaring sends the farthest tiles first, which keeps a large board
    // moving.
    private static final int PER_STEP = 1;
    private static final int PER_SQUARED_DISTANCE = 2;
    private static final int PER_CONFLICT = 6;

    private final int cols;
    private final int[] rowOf;
    private final int[] colOf;
    private final int[][] costOfTileInCell;

    Disorder(Tiles shape) {
        int cells = shape.cells();
        cols = shape.cols();
        rowOf = new int[cells];
        colOf = new int[cells];
        costOfTileInCell = new int[cells][cells];
        for (int cell = 0; cell < cells; cell++) {
            rowOf[cell] = cell / cols;
            colOf[cell] = cell % cols;
            for (int tile = 1; tile < cells; tile++) {
                int down = Math.abs(cell / cols - (tile - 1) / cols);
                int across = Math.abs(cell % cols - (tile - 1) % cols);
                costOfTileInCell[tile][cell] =
                        PER_STEP * (down + across) + PER_SQUARED_DISTANCE * (down * down + across * across);
            }
        }
    }

    int of(byte[] board) {
        int distances = 0;
        int conflictsSeenTwice = 0;
        for (int cell = 0; cell < board.length; cell++) {
            int tile = board[cell];
            if (tile != Tiles.BLANK) {
                distances += costOfTileInCell[tile][cell];
                conflictsSeenTwice += conflictsInRow(board, tile, cell) + conflictsInColumn(board, tile, cell);
            }
        }
        return distances + PER_CONFLICT * conflictsSeenTwice / 2;
    }

    /** What sliding a tile into the blank beside it would add. */
    int change(byte[] board, int from, int to) {
        int tile = board[from];
        int conflicts = rowOf[from] == rowOf[to]
                ? conflictsInColumn(board, tile, to) - conflictsInColumn(board, tile, from)
                : conflictsInRow(board, tile, to) - conflictsInRow(board, tile, from);
        return costOfTileInCell[tile][to] - costOfTileInCell[tile][from] + PER_CONFLICT * conflicts;
    }

    private int conflictsInRow(byte[] board, int tile, int cell) {
        return conflicts(board, tile, cell, rowOf, cell - colOf[cell], 1, cols);
    }

    private int conflictsInColumn(byte[] board, int tile, int cell) {
        return conflicts(board, tile, cell, colOf, colOf[cell], cols, board.length / cols);
    }

    /** Two tiles in their home line but in the wrong order conflict: one must leave it to let the other by. */
    private static int conflicts(byte[] board, int tile, int cell, int[] lineOf, int first, int step, int length) {
        int line = lineOf[cell];
        if (lineOf[tile - 1] != line) {
            return 0;
        }
        int conflicts = 0;
        for (int other = first; other < first + length * step; other += step) {
            int rival = board[other];
            if (rival != Tiles.BLANK && lineOf[rival - 1] == line && (rival < tile) != (other < cell)) {
                conflicts++;
            }
        }
        return conflicts;
    }
}
