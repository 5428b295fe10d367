package dev.parlor.features.slidingsolver;

import java.util.List;

/** A square board's tiles, split into patterns. No tile is in two, so the moves that the patterns need add up. */
record Partition(int side, List<List<Integer>> patterns) {
    static final Partition THREE = new Partition(2, List.of(List.of(1, 2, 3)));
    static final Partition EIGHT = new Partition(3, List.of(List.of(1, 2, 3, 4), List.of(5, 6, 7, 8)));
    static final Partition FIFTEEN =
            new Partition(4, List.of(List.of(1, 5, 6, 9, 10, 13), List.of(7, 8, 11, 12, 14, 15), List.of(2, 3, 4)));

    /**
     * A placement is the cells of a pattern's tiles, this many bits each, and is the index into its table. Two thirds
     * of a large table go unused, but a move changes the index by one XOR.
     */
    static final int CELL_BITS = 4;

    static int placements(List<Integer> pattern) {
        return 1 << (CELL_BITS * pattern.size());
    }
}
