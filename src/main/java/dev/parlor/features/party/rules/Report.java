package dev.parlor.features.party.rules;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.party.Score;
import java.util.List;
import java.util.Optional;

/**
 * How a game stands, as its room last wrote.
 *
 * @param score of a run, once it has a move
 */
public record Report(Optional<Score> score, Optional<End> end) {
    public static final Report NONE = new Report(Optional.empty(), Optional.empty());

    /** The clocks are by seat, and empty for a run. */
    public record End(Outcome outcome, List<Long> leftMs, long at) {}
}
