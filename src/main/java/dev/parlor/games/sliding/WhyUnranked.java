package dev.parlor.games.sliding;

import dev.parlor.engine.ranking.Ranking;
import java.util.Locale;

/** Why a run reaches no leaderboard. The names are stored in events. */
enum WhyUnranked {
    PRACTICE_PUZZLE,
    CHOSEN_POSITION,
    /** Left while looking, before the clock started. */
    NOT_STARTED,
    /** Left after the clock started. */
    GIVEN_UP,
    HINT,
    SOLUTION,
    UNDO,
    TOO_FAST;

    Ranking.Unranked ranking() {
        return new Ranking.Unranked(name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
