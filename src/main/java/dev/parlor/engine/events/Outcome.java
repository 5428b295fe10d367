package dev.parlor.engine.events;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a game ended: with a winning seat or none, or, for one player, with {@code won} and {@code score}. */
public record Outcome(@Nullable Integer winner, Optional<Boolean> won, Optional<Long> score, Reason reason) {
    public static Outcome winFor(int seat, Reason reason) {
        return new Outcome(seat, Optional.empty(), Optional.empty(), reason);
    }

    public static Outcome noWinner(Reason reason) {
        return new Outcome(null, Optional.empty(), Optional.empty(), reason);
    }

    public static Outcome solo(boolean won, long score, Reason reason) {
        return new Outcome(null, Optional.of(won), Optional.of(score), reason);
    }

    /** In a game for two, whoever leaves loses, unless the game is called off. */
    public static Outcome ofLeavingDuel(int seat, Reason reason) {
        return reason.equals(Reason.ABORTED) ? noWinner(reason) : winFor(1 - seat, reason);
    }
}
