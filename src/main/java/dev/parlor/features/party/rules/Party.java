package dev.parlor.features.party.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A party as its events add up.
 *
 * @param members by number
 * @param teams how many there are, or 0
 * @param programme the rounds that are to follow by themselves
 * @param next the code of the party to which the same people have moved on
 */
public record Party(
        List<Member> members,
        int teams,
        boolean isLocked,
        List<Round> rounds,
        Optional<List<Plan>> programme,
        boolean isClosed,
        Optional<String> next) {
    public static final Party NEW =
            new Party(List.of(), 0, false, List.of(), Optional.empty(), false, Optional.empty());

    public Optional<Round> lastRound() {
        return rounds.isEmpty() ? Optional.empty() : Optional.of(rounds.get(rounds.size() - 1));
    }

    public Optional<Round> liveRound() {
        return lastRound().filter(round -> !round.isOver());
    }

    /** The numbers of those who have neither left nor been removed. */
    public List<Integer> present() {
        return IntStream.range(0, members.size())
                .filter(member -> members.get(member).isPresent())
                .boxed()
                .toList();
    }

    public boolean isPaused(int member) {
        return liveRound().filter(round -> round.paused().contains(member)).isPresent();
    }

    /** Whether the member is to be given games. */
    public boolean plays(int member) {
        return members.get(member).status() == Member.Status.PLAYING && !isPaused(member);
    }

    boolean areTeammates(int one, int other) {
        return teams > 0 && members.get(one).team() == members.get(other).team();
    }

    public Party after(List<? extends PartyEvent> events) {
        Party party = this;
        for (PartyEvent event : events) {
            party = party.after(event);
        }
        return party;
    }

    /** With how a game of the live round stands. Only its end is an event. */
    public Party reported(String room, Report report) {
        return withLastRound(round -> round.reported(room, report));
    }

    private Party after(PartyEvent event) {
        if (event instanceof PartyEvent.OfRound ofRound) {
            return withLastRound(round -> round.after(ofRound));
        } else if (event instanceof PartyEvent.StatusSet set) {
            Member member = set.member() < members.size()
                    ? members.get(set.member()).with(set.status())
                    : new Member(set.status(), 0, false);
            return with(set.member(), member).withLastRound(round -> round.unpaused(set.member()));
        } else if (event instanceof PartyEvent.SteeringSet set) {
            Member member = members.get(set.member());
            return with(set.member(), new Member(member.status(), member.team(), set.steers()));
        } else if (event instanceof PartyEvent.TeamSet set) {
            Member member = members.get(set.member());
            return with(set.member(), new Member(member.status(), set.team(), member.steers()));
        } else if (event instanceof PartyEvent.RoundBegan began) {
            return new Party(
                    members,
                    teams,
                    isLocked,
                    Lists.set(rounds, rounds.size(), Round.of(began)),
                    programme,
                    false,
                    next);
        }
        return new Party(
                members,
                event instanceof PartyEvent.TeamsSet set ? set.teams() : teams,
                event instanceof PartyEvent.LockSet set ? set.locked() : isLocked,
                rounds,
                event instanceof PartyEvent.Planned planned ? planned.programme() : programme,
                isClosed || event instanceof PartyEvent.Closed,
                event instanceof PartyEvent.Continued continued ? Optional.of(continued.code()) : next);
    }

    private Party with(int number, Member member) {
        return new Party(Lists.set(members, number, member), teams, isLocked, rounds, programme, isClosed, next);
    }

    private Party withLastRound(UnaryOperator<Round> change) {
        return lastRound()
                .map(round -> new Party(
                        members,
                        teams,
                        isLocked,
                        Lists.set(rounds, rounds.size() - 1, change.apply(round)),
                        programme,
                        isClosed,
                        next))
                .orElse(this);
    }
}
