package dev.parlor.ranking.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One player's attempts on a board of averages. The figures cover all of them; a figure that there is none of is null.
 *
 * @param ownAttempts without those brought from a guest, which share no average with the player's next
 * @param latest oldest first
 */
record PersonalHistory(
        int attempts,
        int ownAttempts,
        long successes,
        @Nullable Long bestMs,
        @Nullable Long bestTiebreak,
        Averages averageOf5,
        Averages averageOf12,
        List<Listed> latest) {
    record Averages(@Nullable Long latestMs, @Nullable Long bestMs) {}

    /** The average is that of the five attempts that end with this one. */
    record Listed(
            String room,
            long startedAt,
            @Nullable Long timeMs,
            @Nullable Long tiebreak,
            @Nullable Long averageOf5Ms) {}
}
