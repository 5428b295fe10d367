package dev.parlor.ranking.boards;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A standing's place in the order of its ladder, as bytes: two figures, the time and the player. One column can be
 * sought in an index by every database, which a comparison of four cannot, and bytes have no collation.
 */
final class SortKey {
    /** Sorts before every standing. */
    static final byte[] FIRST = new byte[0];

    private static final int FIGURES_BYTES = 2 * Long.BYTES;
    private static final int BEFORE_PLAYER = FIGURES_BYTES + Long.BYTES;

    private SortKey() {}

    static byte[] of(Figures sortable, long reachedAt, String playerId) {
        byte[] player = playerId.getBytes(US_ASCII);
        // With its sign flipped, a number sorts as its unsigned bytes do.
        return ByteBuffer.allocate(BEFORE_PLAYER + player.length)
                .putLong(sortable.score() ^ Long.MIN_VALUE)
                .putLong(sortable.tiebreak() ^ Long.MIN_VALUE)
                .putLong(reachedAt)
                .put(player)
                .array();
    }

    static long reachedAt(byte[] key) {
        return ByteBuffer.wrap(key).getLong(FIGURES_BYTES);
    }

    static boolean haveSameFigures(byte[] one, byte[] other) {
        return Arrays.equals(one, 0, FIGURES_BYTES, other, 0, FIGURES_BYTES);
    }

    /** Which of the blocks that begin at these keys holds the key. */
    static int blockOf(byte[] key, List<byte[]> firstKeys) {
        int found = Collections.binarySearch(firstKeys, key, Arrays::compareUnsigned);
        return found >= 0 ? found : -found - 2;
    }
}
