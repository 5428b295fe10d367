package dev.parlor.features.party.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.party.Score;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A party as pure functions, with its clock and its rooms played by the test. */
final class Evening {
    Party party = Party.NEW;
    long now = 1_000_000;
    private int rooms;

    Evening(int members) {
        IntStream.range(0, members).forEach(member -> join());
    }

    int join() {
        int member = party.members().size();
        party = party.after(Teams.admit(party, member));
        return member;
    }

    void take(PartyEvent... events) {
        party = party.after(List.of(events));
    }

    /** Up to the end of its countdown. Returns the games that open. */
    List<RoundGame> begin(Format format) {
        var plan = new Plan(format, "any", "{}", Optional.of(600).filter(seconds -> format != Format.KNOCKOUT));
        take(new Schedule(party, now).begin(plan, Optional.empty()));
        return pass(Schedule.COUNTDOWN_MS);
    }

    /** Lets the party do all that is due by then. Returns the games that open. */
    List<RoundGame> pass(long ms) {
        now += ms;
        int before = round().games().size();
        for (List<PartyEvent> due = due(); !due.isEmpty(); due = due()) {
            assertThat(new Schedule(party, now).wakeAt())
                    .as("it knows that it has work")
                    .hasValueSatisfying(at -> assertThat(at).isLessThanOrEqualTo(now));
            party = party.after(due);
        }
        return round().games().subList(before, round().games().size());
    }

    Round round() {
        return party.lastRound().orElseThrow();
    }

    RoundGame gameOf(int member) {
        return round().running().stream()
                .filter(game -> game.members().contains(member))
                .findAny()
                .orElseThrow();
    }

    void win(int member) {
        RoundGame game = gameOf(member);
        end(game, Outcome.winFor(game.members().indexOf(member), Reason.RESIGNED), 0, 0);
    }

    void draw(int member, long ownLeftMs, long otherLeftMs) {
        RoundGame game = gameOf(member);
        boolean isFirst = game.members().get(0) == member;
        end(game, Outcome.noWinner(Reason.DRAW), isFirst ? ownLeftMs : otherLeftMs, isFirst ? otherLeftMs : ownLeftMs);
    }

    void end(RoundGame game, Outcome outcome, long firstLeftMs, long secondLeftMs) {
        var end = new Report.End(outcome, List.of(firstLeftMs, secondLeftMs), ++now);
        take(new PartyEvent.GameEnded(game.room(), new Report(Optional.empty(), Optional.of(end))));
    }

    void finishRun(int member, Score score) {
        var end = new Report.End(Outcome.solo(true, 0, Reason.TIMEOUT), List.of(), now);
        take(new PartyEvent.GameEnded(gameOf(member).room(), new Report(Optional.ofNullable(score), Optional.of(end))));
    }

    /** As {@code rank:member=value+points}. */
    String table() {
        return Tables.ofRound(party, round()).stream()
                .map(place -> "%d:%d=%d+%d".formatted(place.rank(), place.member(), place.value(), place.points()))
                .collect(Collectors.joining(" "));
    }

    private List<PartyEvent> due() {
        return new Schedule(party, now).advance(() -> "room " + rooms++);
    }
}
