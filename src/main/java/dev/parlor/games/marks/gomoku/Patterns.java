package dev.parlor.games.marks.gomoku;

/**
 * Tables of what a stone on an empty point would make. Along one line it makes a shape, which depends on the four points
 * to each side. The shapes along its four lines together make a threat, and have a worth.
 */
final class Patterns {
    static final int REACH = 4;
    static final int BITS_A_SHAPE = 4;

    // Threats, weakest first.
    static final int QUIET = 0;
    /** An open three: unanswered, it becomes an open four. */
    static final int THREE = 1;
    /** One point would then make five. */
    static final int FOUR = 2;
    /** Two points would then make five, and only one can be blocked. */
    static final int OPEN_FOUR = 3;

    static final int FIVE = 4;

    private enum Shape {
        DEAD(0),
        ONE(1),
        TWO(2),
        OPEN_TWO(7),
        THREE(9),
        OPEN_THREE(24),
        FOUR(28),
        OPEN_FOUR(110),
        FIVE(300);

        private final int worth;

        Shape(int worth) {
            this.worth = worth;
        }

        /** The shape that one more stone can turn into this. */
        Shape lessOneStone() {
            return switch (this) {
                case FIVE -> FOUR;
                case OPEN_FOUR -> OPEN_THREE;
                case FOUR -> THREE;
                case OPEN_THREE -> OPEN_TWO;
                case THREE -> TWO;
                case OPEN_TWO, TWO, ONE -> ONE;
                case DEAD -> DEAD;
            };
        }
    }

    private static final Shape[] ALL_SHAPES = Shape.values();
    private static final byte[] SHAPES = new byte[1 << 16];
    private static final byte[] THREATS = new byte[1 << 16];
    private static final short[] WORTHS = new short[1 << 16];

    static {
        // A shape is judged by those with one more stone, so the fuller lines come first.
        for (int own = 0xff; own >= 0; own--) {
            for (int blocked = 0; blocked <= 0xff; blocked++) {
                if ((own & blocked) == 0) {
                    SHAPES[own | (blocked << 8)] = code(judge(own, blocked));
                }
            }
        }
        combine(0, 0);
    }

    private Patterns() {}

    /** A neighbour's bit in a line's low byte if it is one's own stone; the high byte has enemy stones and edges. */
    static int bitAt(int offset) {
        return 1 << (offset < 0 ? offset + REACH : offset + REACH - 1);
    }

    static int shape(int line) {
        return SHAPES[line];
    }

    static int threat(int shapes) {
        return THREATS[shapes];
    }

    static int worth(int shapes) {
        return WORTHS[shapes];
    }

    @SuppressWarnings("EnumOrdinal") // The codes never leave these tables.
    private static byte code(Shape shape) {
        return (byte) shape.ordinal();
    }

    private static Shape judge(int own, int blocked) {
        int before = Integer.numberOfLeadingZeros(~(own << (Integer.SIZE - REACH)));
        int after = Integer.numberOfTrailingZeros(~(own >> REACH));
        if (before + 1 + after >= 5) {
            return Shape.FIVE;
        }
        int best = code(Shape.DEAD);
        int fives = 0;
        for (int free = 0xff & ~(own | blocked); free != 0; free &= free - 1) {
            int next = SHAPES[own | Integer.lowestOneBit(free) | (blocked << 8)];
            best = Math.max(best, next);
            fives += ALL_SHAPES[next] == Shape.FIVE ? 1 : 0;
        }
        return fives > 1 ? Shape.OPEN_FOUR : ALL_SHAPES[best].lessOneStone();
    }

    private static void combine(int shapes, int lines) {
        if (lines == 4) {
            rate(shapes);
            return;
        }
        for (Shape shape : ALL_SHAPES) {
            combine((shapes << BITS_A_SHAPE) | code(shape), lines + 1);
        }
    }

    private static void rate(int shapes) {
        int threat = QUIET;
        int worth = 0;
        int forcing = 0;
        for (int line = 0; line < 4; line++) {
            Shape shape = ALL_SHAPES[(shapes >> (BITS_A_SHAPE * line)) & 0xf];
            int made = switch (shape) {
                case FIVE -> FIVE;
                case OPEN_FOUR -> OPEN_FOUR;
                case FOUR -> threat == FOUR ? OPEN_FOUR : FOUR;
                case OPEN_THREE -> THREE;
                default -> QUIET;
            };
            threat = Math.max(threat, made);
            forcing += made == QUIET ? 0 : 1;
            // Lines that cross are worth more than their sum.
            worth += shape.worth + Math.min(worth, shape.worth) / 2;
        }
        THREATS[shapes] = (byte) threat;
        WORTHS[shapes] = (short) (forcing > 1 ? worth + Shape.OPEN_FOUR.worth / 2 : worth);
    }
}
