package dev.parlor.features.party.rules;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.util.List;
import java.util.Optional;

/**
 * One room of a round.
 *
 * @param members by seat
 */
public record RoundGame(String room, List<Integer> members, Report report) {
    public boolean isOver() {
        return report.end().isPresent();
    }

    public Optional<Outcome> outcome() {
        return report.end().map(Report.End::outcome);
    }

    public Optional<Integer> winner() {
        return outcome().map(Outcome::winner).map(members::get);
    }

    /** A game that was called off counts for nothing. */
    boolean counts() {
        return outcome()
                .filter(outcome -> !outcome.reason().equals(Reason.ABORTED))
                .isPresent();
    }

    Optional<Integer> noShow() {
        return outcome()
                .filter(outcome -> outcome.reason().equals(Reason.NO_SHOW))
                .flatMap(unused -> winner())
                .map(this::opponentOf);
    }

    int opponentOf(int member) {
        return members.get(1 - members.indexOf(member));
    }
}
