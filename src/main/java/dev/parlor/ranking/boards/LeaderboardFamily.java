package dev.parlor.ranking.boards;

import dev.parlor.engine.ranking.Leaderboard;
import java.util.Optional;

/** Knows what is stored about unlisted boards, where a pure game can tell only that a name is well formed. */
public interface LeaderboardFamily {
    boolean rulesOut(Leaderboard board);

    /** The name that somebody gave to what the board ranks, such as a level. */
    default Optional<String> subjectOf(Leaderboard board) {
        return Optional.empty();
    }
}
