package dev.parlor.engine.party;

import java.util.Comparator;

/**
 * How far a run has come.
 *
 * @param outOf how many parts there are, or else 0
 * @param tiebreak more is better
 */
public record Score(Unit unit, long value, int outOf, long tiebreak) {
    /** A score in a later unit beats any in an earlier one. */
    public enum Unit {
        POINTS,
        PARTS,
        MS
    }

    public static final Comparator<Score> BEST_FIRST = Comparator.comparing(Score::unit)
            .thenComparingLong(score -> score.unit == Unit.MS ? -score.value : score.value)
            .thenComparingLong(Score::tiebreak)
            .reversed();

    public static Score points(long points) {
        return new Score(Unit.POINTS, points, 0, 0);
    }

    /** Of a task that is not done yet. */
    public static Score parts(int done, int outOf, long tiebreak) {
        return new Score(Unit.PARTS, done, outOf, tiebreak);
    }

    /** Of a task that is done. */
    public static Score time(long ms, long tiebreak) {
        return new Score(Unit.MS, ms, 0, tiebreak);
    }
}
