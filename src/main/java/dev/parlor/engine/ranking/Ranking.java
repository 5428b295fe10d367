package dev.parlor.engine.ranking;

import java.util.List;
import java.util.Optional;

/** What a finished room means for the leaderboards. */
public sealed interface Ranking {
    /** A game for two, which moves the ratings of its players. One of the two may be of the house. */
    record Rated(Leaderboard board, Optional<HouseRating> house) implements Ranking {
        public Rated(Leaderboard board) {
            this(board, Optional.empty());
        }
    }

    record HouseRating(String opponent, int rating) {}

    /** A run of one player. The end screen shows the place on the first score's board. */
    record Scored(List<Score> scores) implements Ranking {}

    /** Reaches no leaderboard. The end screen says why, with the text {@code unranked.<why>}. */
    record Unranked(String why) implements Ranking {}

    /** A run's figures on one board. The level tells runs apart on a board that adds up bests, and is else empty. */
    record Score(Leaderboard board, String level, long value, long tiebreak) {}
}
