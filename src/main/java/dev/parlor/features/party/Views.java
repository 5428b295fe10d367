package dev.parlor.features.party;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.features.party.rules.Format;
import dev.parlor.features.party.rules.Member;
import dev.parlor.features.party.rules.Party;
import dev.parlor.features.party.rules.Plan;
import dev.parlor.features.party.rules.Tables;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A party as anyone with its link may see it. docs/parties.md describes the fields. */
record Views(PartyState state, Players players) {
    record Summary(
            String id,
            String code,
            String name,
            String host,
            boolean locked,
            boolean closed,
            Optional<String> next,
            int teams,
            int memberCount,
            Optional<List<PlanView>> programme) {}

    record PartyView(
            @JsonUnwrapped Summary summary,
            List<MemberView> members,
            List<RoundViews.RoundView> rounds,
            List<Line> standings,
            List<Tables.TeamPlace> teamStandings) {}

    record PlanView(
            Format format, String game, @JsonRawValue String options, Optional<Integer> seconds) {
        PlanView(Plan plan) {
            this(plan.format(), plan.game(), plan.options(), plan.seconds());
        }
    }

    record MemberView(
            @JsonUnwrapped Player player,
            Optional<Integer> team,
            @JsonInclude(Include.NON_DEFAULT) boolean sitsOut,
            @JsonInclude(Include.NON_DEFAULT) boolean paused,
            @JsonInclude(Include.NON_DEFAULT) boolean steers) {}

    record Line(int rank, Player player, long value) {}

    Summary summary() {
        Heading heading = state.heading();
        Party party = state.party();
        return new Summary(
                heading.id(),
                heading.code(),
                heading.name(),
                heading.hostId(),
                party.isLocked(),
                party.isClosed(),
                party.next(),
                party.teams(),
                party.present().size(),
                party.programme().map(plans -> plans.stream().map(PlanView::new).toList()));
    }

    /** With the rounds from this number on. */
    PartyView party(int firstRound) {
        return new PartyView(
                summary(),
                state.party().present().stream().map(this::member).toList(),
                IntStream.rangeClosed(
                                Math.max(1, firstRound), state.party().rounds().size())
                        .mapToObj(number -> new RoundViews(this, number).round())
                        .toList(),
                standings(),
                Tables.ofTeams(state.party()));
    }

    List<Line> standings() {
        return Tables.ofParty(state.party()).stream()
                .map(place -> new Line(place.rank(), player(place.member()), place.value()))
                .toList();
    }

    MemberView member(int number) {
        Party party = state.party();
        Member member = party.members().get(number);
        return new MemberView(
                player(number),
                Optional.of(member.team()).filter(team -> party.teams() > 0),
                member.status() == Member.Status.SITTING_OUT,
                party.isPaused(number),
                member.steers());
    }

    /** A member who was removed is nameless wherever a game still names them, since the name may have been the reason. */
    Player player(int member) {
        Roster.Entry entry = state.roster().entries().get(member);
        boolean isRemoved = state.party().members().get(member).status() == Member.Status.REMOVED;
        return players.get(entry.playerId()).calledBy(isRemoved ? "–" : entry.name());
    }
}
