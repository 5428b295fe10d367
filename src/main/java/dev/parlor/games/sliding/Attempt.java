package dev.parlor.games.sliding;

import dev.parlor.engine.Ranking;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A ranked run whose clock started, as an {@link Average} counts it. With no time, it is worse than any that has one. */
public record Attempt(OptionalLong timeMs) {
    public static final Attempt FAILED = new Attempt(OptionalLong.empty());

    public static Attempt solvedIn(long timeMs) {
        return new Attempt(OptionalLong.of(timeMs));
    }

    /**
     * Empty for a run that averages pass over. One solved with help or an undo has failed: if it were passed over, one
     * key would wipe out any bad start.
     */
    public static Optional<Attempt> of(Ranking ranking) {
        if (ranking instanceof Ranking.Scored scored) {
            return Optional.of(solvedIn(scored.scores().get(0).value()));
        }
        boolean passedOver = Stream.of(WhyUnranked.PRACTICE, WhyUnranked.CHOSEN_POSITION, WhyUnranked.NOT_STARTED)
                .anyMatch(why -> why.ranking().equals(ranking));
        return passedOver ? Optional.empty() : Optional.of(FAILED);
    }
}
