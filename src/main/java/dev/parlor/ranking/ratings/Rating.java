package dev.parlor.ranking.ratings;

import org.jspecify.annotations.Nullable;

/**
 * A player's rating on one board.
 *
 * @param playedAt the last rated game
 */
public record Rating(Glicko2 value, @Nullable Long playedAt) {
    public record Key(String board, String playerId) {}

    public static final Rating NEWCOMER = new Rating(Glicko2.NEWCOMER, null);

    private static final double FIXED_DEVIATION = 60;

    /** As certain as that of a regular player. */
    public static Rating fixed(int rating) {
        return new Rating(new Glicko2(rating, FIXED_DEVIATION, Glicko2.NEWCOMER.volatility()), null);
    }

    /** As a game at this time finds it. */
    public Glicko2 at(long time) {
        return playedAt == null ? value : value.afterIdling(time - playedAt);
    }
}
