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

    /** As a game at this time finds it. */
    public Glicko2 at(long time) {
        return playedAt == null ? value : value.afterIdling(time - playedAt);
    }
}
