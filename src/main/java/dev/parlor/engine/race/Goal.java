package dev.parlor.engine.race;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.util.Optional;

/** What wins a race. */
public enum Goal {
    FIRST_TO_WIN,
    /** Once both runs have ended. */
    HIGHEST_SCORE;

    /** From the outcome of each seat's run, if it has one yet. */
    Optional<Outcome> judge(Optional<Outcome> first, Optional<Outcome> second) {
        if (this == FIRST_TO_WIN) {
            Optional<Outcome> win = winFor(0, first).or(() -> winFor(1, second));
            if (win.isPresent()) {
                return win;
            }
        }
        if (first.isEmpty() || second.isEmpty()) {
            return Optional.empty();
        }
        long lead = this == HIGHEST_SCORE ? scoreOf(first.get()) - scoreOf(second.get()) : 0;
        if (lead == 0) {
            return Optional.of(Outcome.noWinner(Reason.DRAW));
        }
        return Optional.of(
                lead > 0
                        ? Outcome.winFor(0, first.get().reason())
                        : Outcome.winFor(1, second.get().reason()));
    }

    private static Optional<Outcome> winFor(int seat, Optional<Outcome> run) {
        return run.filter(ended -> ended.won().orElse(false)).map(won -> Outcome.winFor(seat, won.reason()));
    }

    private static long scoreOf(Outcome run) {
        return run.score().orElse(0L);
    }
}
