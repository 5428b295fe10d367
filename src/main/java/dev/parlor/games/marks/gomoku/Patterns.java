package dev.parlor.games.marks.gomoku;

import java.util.stream.IntStream;

/** A point's pattern is the shapes along its four lines, in one number. Together they make a threat, and have a worth. */
final class Patterns {
    static final int BITS_A_SHAPE = 4;
    static final int COUNT = 1 << (4 * BITS_A_SHAPE);

    // Threats, weakest first.
    static final int QUIET = 0;
    /** An open three: unanswered, it becomes an open four. */
    static final int THREE = 1;
    /** One point would then make five. */
    static final int FOUR = 2;
    /** A four with a three on another line, so that the attack can go on. */
    static final int FOUR_AND_THREE = 3;
    /** Two points would then make five, and only one can be blocked. */
    static final int OPEN_FOUR = 4;

    static final int FIVE = 5;

    private static final byte[] THREATS = new byte[COUNT];
    private static final short[] WORTHS = new short[COUNT];

    static {
        all().forEach(Patterns::rate);
    }

    private Patterns() {}

    static IntStream all() {
        return IntStream.range(0, COUNT)
                .filter(pattern -> IntStream.range(0, 4).allMatch(line -> codeAt(pattern, line) < Shape.ALL.size()));
    }

    /** The first two lines are the row and the column. */
    static int codeAt(int pattern, int line) {
        return (pattern >> (BITS_A_SHAPE * line)) & 0xf;
    }

    static int threat(int pattern) {
        return THREATS[pattern];
    }

    static int worth(int pattern) {
        return WORTHS[pattern];
    }

    private static void rate(int pattern) {
        int threat = QUIET;
        int worth = 0;
        int forcing = 0;
        int threes = 0;
        for (int line = 0; line < 4; line++) {
            Shape shape = Shape.ALL.get(codeAt(pattern, line)).plain();
            int made = switch (shape) {
                case FIVE -> FIVE;
                case OPEN_FOUR -> OPEN_FOUR;
                case FOUR -> threat == FOUR ? OPEN_FOUR : FOUR;
                case OPEN_THREE -> THREE;
                default -> QUIET;
            };
            threat = Math.max(threat, made);
            forcing += made == QUIET ? 0 : 1;
            threes += shape == Shape.THREE || shape == Shape.OPEN_THREE ? 1 : 0;
            // Lines that cross are worth more than their sum.
            worth += shape.worth + Math.min(worth, shape.worth) / 2;
        }
        THREATS[pattern] = (byte) (threat == FOUR && threes > 0 ? FOUR_AND_THREE : threat);
        WORTHS[pattern] = (short) (forcing > 1 ? worth + Shape.OPEN_FOUR.worth / 2 : worth);
    }
}
