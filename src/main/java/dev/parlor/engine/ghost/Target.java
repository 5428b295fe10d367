package dev.parlor.engine.ghost;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;

/** How a ghost's run ended. A timed score is milliseconds, and counts only in a run that was won. */
public record Target(boolean won, long score, boolean timed) {
    public static Target of(Outcome outcome, boolean timed) {
        return new Target(outcome.won().orElse(false), outcome.score().orElse(0L), timed);
    }

    /** A win beats any run that was not won, and a tie beats nothing. */
    public boolean isBeatenBy(Outcome outcome) {
        Target other = of(outcome, timed);
        if (outcome.reason().equals(Reason.ABORTED)) {
            return false;
        } else if (other.won != won) {
            return other.won;
        }
        return timed ? other.score < score : other.score > score;
    }
}
