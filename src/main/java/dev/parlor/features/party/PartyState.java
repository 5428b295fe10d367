package dev.parlor.features.party;

import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.PartyEvent;
import dev.parlor.features.party.rules.Round;
import dev.parlor.features.party.rules.Schedule;
import dev.parlor.platform.http.Problem;
import java.util.List;
import java.util.Optional;

/**
 * A party as of one moment.
 *
 * @param unstored the downtime and the ends of games that {@code party} counts already, and that its next step will store
 */
record PartyState(Heading heading, Roster roster, Party party, List<PartyEvent> unstored, long now) {
    String id() {
        return heading.id();
    }

    Schedule schedule() {
        return new Schedule(party, now);
    }

    /** From 1. */
    Round round(int number) {
        if (number < 1 || number > party.rounds().size()) {
            throw Problem.notFound("this party has no such round");
        }
        return party.rounds().get(number - 1);
    }

    /** The number of a player who has neither left nor been removed. */
    Optional<Integer> presentMember(String playerId) {
        return roster.numberOf(playerId)
                .filter(member -> party.members().get(member).isPresent());
    }

    int requireMember(String playerId) {
        return presentMember(playerId).orElseThrow(() -> Problem.notFound("this party has no such member"));
    }

    boolean isHost(String playerId) {
        return heading.hostId().equals(playerId);
    }

    void requireHost(String playerId) {
        if (!isHost(playerId)) {
            throw notHost();
        }
    }

    void requireSteering(String playerId) {
        if (!isHost(playerId)
                && presentMember(playerId)
                        .filter(member -> party.members().get(member).steers())
                        .isEmpty()) {
            throw notHost();
        }
    }

    void requireNotContinued() {
        party.next().ifPresent(code -> {
            throw Problem.conflict("party-moved", "this party has moved on to " + code);
        });
    }

    void requireNoLiveRound() {
        if (party.liveRound().isPresent()) {
            throw Problem.conflict("round-playing", "a round is being played; wait for it, or end it");
        }
    }

    private static Problem notHost() {
        return Problem.forbidden("only the party's host can do that");
    }
}
