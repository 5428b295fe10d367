package dev.parlor.games.marks;

/**
 * What a search makes of a position, for the side to move.
 *
 * @param lead from -1 to 1, which it reaches only by a proof
 */
public record Assessment(double lead, int best) {
    private static final double MOST_UNPROVED = 0.95;

    public static Assessment won(int best) {
        return new Assessment(1, best);
    }

    /** Every move loses by force. */
    public static Assessment lost(int any) {
        return new Assessment(-1, any);
    }

    public static Assessment guessed(double lead, int best) {
        return new Assessment(MOST_UNPROVED * Math.max(-1, Math.min(1, lead)), best);
    }

    boolean isWon() {
        return lead == 1;
    }

    boolean isLost() {
        return lead == -1;
    }
}
