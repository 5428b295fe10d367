package dev.parlor.engine.ranking;

/**
 * A leaderboard that a game feeds.
 *
 * @param countingMode what follows {@code /play/<game>/} in a link to a game that counts: a mode, and any options
 * @param par a good player's value, against which the overall board measures a run; 0 where there is none, as for ratings
 */
public record Leaderboard(String name, Kind kind, String countingMode, long par) {
    /** Over all games. No game feeds it: it follows from their boards. */
    public static final Leaderboard OVERALL = new Leaderboard("overall", Kind.TOTAL_OF_BESTS, "");

    public Leaderboard(String name, Kind kind, String countingMode) {
        this(name, kind, countingMode, 0);
    }

    /** Boards named {@code <family>.<member>}, such as one a level, share the texts of their family. */
    public String family() {
        return familyOf(name);
    }

    public static String familyOf(String name) {
        return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
    }

    public String member() {
        return name.substring(name.indexOf('.') + 1);
    }

    public enum Kind {
        /** Glicko-2, from games for two. */
        RATING,
        /** A player's one best run: highest value, then highest tie-break. */
        HIGH_SCORE,
        /** A player's one best run: fewest milliseconds, then lowest tie-break. */
        BEST_TIME,
        /** The sum, over levels, of a player's best run of each: highest value, then highest tie-break. */
        TOTAL_OF_BESTS,
        /** A player's best average of five attempts in a row, in milliseconds. See {@link Scoring#attemptBegunBy}. */
        BEST_AVERAGE;

        public boolean isTimed() {
            return this == BEST_TIME || this == BEST_AVERAGE;
        }
    }
}
