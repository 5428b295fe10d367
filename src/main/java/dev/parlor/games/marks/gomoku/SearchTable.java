package dev.parlor.games.marks.gomoku;

/**
 * What the expert has learned of positions. It lasts from move to move, and all games share it with no lock: an entry is one
 * long, and one that is torn or replaced is only not found.
 */
final class SearchTable {
    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;
    static final long NOTHING = 0;

    private static final long KEY = -1L << 34;

    /** From the top: 30 bits of the hash, the score in 16, the move's point in 9, the depth in 7 and the bounds in 2. */
    private final long[] entries;

    SearchTable(int slotBits) {
        entries = new long[1 << slotBits];
    }

    long find(long hash) {
        long entry = entries[slotOf(hash)];
        return ((entry ^ hash) & KEY) == 0 ? entry : NOTHING;
    }

    /** A deeper result for the same position stays. */
    void keep(long hash, int score, int point, int depth, int bounds) {
        if (depthIn(find(hash)) <= depth) {
            entries[slotOf(hash)] =
                    (hash & KEY) | ((score & 0xffffL) << 18) | ((long) point << 9) | ((long) depth << 2) | bounds;
        }
    }

    static int scoreIn(long entry) {
        return (short) (entry >> 18);
    }

    static int pointIn(long entry) {
        return (int) (entry >> 9) & 0x1ff;
    }

    static int depthIn(long entry) {
        return (int) (entry >> 2) & 0x7f;
    }

    static boolean has(long entry, int bound) {
        return (entry & bound) != 0;
    }

    private int slotOf(long hash) {
        return (int) hash & (entries.length - 1);
    }
}
