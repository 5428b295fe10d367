package dev.parlor.features.party.rules;

import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.Optional;

/** What happens in a party. These are stored, so never rename one. They name members by number, and moments in epoch milliseconds. */
public sealed interface PartyEvent extends Event {
    /** The first for a number adds the member. */
    record StatusSet(int member, Member.Status status) implements PartyEvent {}

    record SteeringSet(int member, boolean steers) implements PartyEvent {}

    record TeamSet(int member, int team) implements PartyEvent {}

    /** 0 for none. */
    record TeamsSet(int teams) implements PartyEvent {}

    record LockSet(boolean locked) implements PartyEvent {}

    /** The rounds that are still to come of a programme, or empty once there is none. */
    record Planned(Optional<List<Plan>> programme) implements PartyEvent {}

    record RoundBegan(Plan plan, Optional<Deal> deal, long startsAt) implements PartyEvent {}

    /** The results are final, unless another round begins. */
    record Closed() implements PartyEvent {}

    /** The same people have moved on to the party with this code. */
    record Continued(String code) implements PartyEvent {}

    /** What concerns the latest round. */
    sealed interface OfRound extends PartyEvent {}

    /** Best first. */
    record Entered(List<Integer> members) implements OfRound {}

    record PhaseBegan(Round.Phase phase, long until) implements OfRound {}

    /** The members are by seat. */
    record GameOpened(String room, List<Integer> members) implements OfRound {}

    record GameEnded(String room, Report report) implements OfRound {}

    /** A programme's next round is due at {@code breakUntil}. */
    record RoundEnded(List<Place> places, long breakUntil) implements OfRound {}

    /** Nobody could play for so long. */
    record Resumed(long gapMs) implements OfRound {}
}
