package dev.parlor.engine;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import java.util.Optional;

/** What a room means for the leaderboards. */
public interface Scoring<S> {
    Ranking ranking(S state, Mode mode, Outcome outcome);

    /**
     * The board of averages on which an event, which led to this state, begins an attempt. The attempt has failed until
     * the room's {@link #ranking} scores on that board, so walking away from a bad run does not hide it.
     */
    default Optional<Leaderboard> attemptBegunBy(Event event, S state) {
        return Optional.empty();
    }

    /** For a game that its players agreed not to rate. */
    static <S> Scoring<S> unrated() {
        return (state, mode, outcome) ->
                new Ranking.Unranked(outcome.reason().equals(Reason.ABORTED) ? "aborted" : "unrated");
    }
}
