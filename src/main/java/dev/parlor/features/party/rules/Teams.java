package dev.parlor.features.party.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps a party's teams even. */
public final class Teams {
    public static final int MOST = 4;

    private Teams() {}

    /** Deals everybody out afresh, back and forth down the table, so that the teams are equally strong too. */
    public static List<PartyEvent> form(Party party, int teams) {
        var events = new ArrayList<PartyEvent>(List.of(new PartyEvent.TeamsSet(teams)));
        List<Integer> order = Tables.ofParty(party).stream()
                .map(Place::member)
                .sorted(Comparator.comparing(
                        member -> !party.members().get(member).isPresent()))
                .toList();
        for (int row = 0; teams > 0 && row < order.size(); row++) {
            events.add(new PartyEvent.TeamSet(
                    order.get(row), row / teams % 2 == 0 ? row % teams : teams - 1 - row % teams));
        }
        return events;
    }

    /** A newcomer goes to the smallest team, and so does someone who comes back to find theirs gone. */
    public static List<PartyEvent> admit(Party party, int member) {
        var events = new ArrayList<PartyEvent>(List.of(new PartyEvent.StatusSet(member, Member.Status.PLAYING)));
        if (member == party.members().size() || party.members().get(member).team() >= party.teams()) {
            IntStream.range(0, party.teams())
                    .boxed()
                    .min(Comparator.comparingLong(team -> party.present().stream()
                            .filter(other -> party.members().get(other).team() == team)
                            .count()))
                    .ifPresent(team -> events.add(new PartyEvent.TeamSet(member, team)));
        }
        return events;
    }
}
