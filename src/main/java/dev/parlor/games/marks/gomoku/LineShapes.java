package dev.parlor.games.marks.gomoku;

/** The {@link Shape} of every line round a point. A line has a bit a neighbour for one's own stones, and above those one for enemy stones and edges. */
final class LineShapes {
    static final LineShapes FREESTYLE = new LineShapes(false);

    /** A sixth stone is one point further away. The table is a megabyte, and is made only when it is needed. */
    private static final class Standard {
        static final LineShapes TABLE = new LineShapes(true);
    }

    /** How many neighbours count on each side. */
    final int reach;

    private final boolean exactlyFive;
    private final byte[] codes;

    private LineShapes(boolean exactlyFive) {
        this.exactlyFive = exactlyFive;
        reach = exactlyFive ? 5 : 4;
        int all = (1 << (2 * reach)) - 1;
        codes = new byte[1 << (4 * reach)];
        // A shape is judged by those with one more stone, so the fuller lines come first.
        for (int own = all; own >= 0; own--) {
            for (int blocked = 0; blocked <= all; blocked++) {
                if ((own & blocked) == 0) {
                    codes[own | asBlocked(blocked)] =
                            (byte) judge(own, blocked, all).code();
                }
            }
        }
    }

    static LineShapes of(boolean exactlyFive) {
        return exactlyFive ? Standard.TABLE : FREESTYLE;
    }

    int bitAt(int offset) {
        return 1 << (offset < 0 ? offset + reach : offset + reach - 1);
    }

    int asBlocked(int bits) {
        return bits << (2 * reach);
    }

    int codeOf(int line) {
        return codes[line];
    }

    private Shape judge(int own, int blocked, int all) {
        int run = Integer.numberOfLeadingZeros(~(own << (Integer.SIZE - reach)))
                + 1
                + Integer.numberOfTrailingZeros(~(own >> reach));
        if (run >= 5) {
            return run > 5 && exactlyFive ? Shape.DEAD : Shape.FIVE;
        }
        Shape best = Shape.DEAD;
        int ways = 0;
        for (int free = all & ~(own | blocked); free != 0; free &= free - 1) {
            Shape next = Shape.ALL
                    .get(codes[own | Integer.lowestOneBit(free) | asBlocked(blocked)])
                    .plain();
            ways = next == best ? ways + 1 : next.code() > best.code() ? 1 : ways;
            best = next.code() > best.code() ? next : best;
        }
        return best.lessOneStone(ways);
    }
}
