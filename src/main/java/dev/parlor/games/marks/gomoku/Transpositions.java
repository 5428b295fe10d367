package dev.parlor.games.marks.gomoku;

/** What a search has learned of positions that other orders of moves reach too. A newer entry replaces an older. */
final class Transpositions {
    /** The position's score lies from {@code atLeast} to {@code atMost}, when searched to this depth. */
    record Entry(long hash, int depth, int atLeast, int atMost, int bestMove) {}

    private static final Entry UNKNOWN = new Entry(0, Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE, -1);
    private static final int SLOTS = 1 << 15;

    private final Entry[] entries = new Entry[SLOTS];

    Entry find(long hash) {
        Entry entry = entries[slot(hash)];
        return entry != null && entry.hash() == hash ? entry : UNKNOWN;
    }

    void keep(Entry entry) {
        entries[slot(entry.hash())] = entry;
    }

    private static int slot(long hash) {
        return (int) (hash & (SLOTS - 1));
    }
}
