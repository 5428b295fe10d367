package dev.parlor.features.party.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.party.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundRulesTest {
    @Test
    void aSolveBeatsAnyProgressAndWhoeverNeverMovesComesLastWithNoPoint() {
        var evening = new Evening(6);
        evening.begin(Format.DEAL);

        evening.finishRun(0, null);
        evening.finishRun(1, Score.parts(7, 8, -2));
        evening.finishRun(2, Score.time(9_000, -30));
        evening.finishRun(3, Score.time(41_250, -20));
        evening.finishRun(4, Score.parts(0, 8, -20));
        evening.finishRun(5, Score.parts(7, 8, -2));
        evening.pass(0);

        assertThat(evening.round().isOver()).isTrue();
        assertThat(evening.table()).isEqualTo("1:2=9000+6 2:3=41250+5 3:1=7+3 3:5=7+3 5:4=0+2 6:0=0+0");
    }

    @Test
    void aLatecomerIsDealtInUntilTimeIsUp() {
        var evening = new Evening(1);
        evening.begin(Format.DEAL);

        int late = evening.join();
        assertThat(evening.pass(599_000)).extracting(RoundGame::members).containsExactly(List.of(late));
        evening.pass(1_000);
        evening.join();

        assertThat(evening.pass(0)).isEmpty();
        assertThat(new Schedule(evening.party, evening.now).overdue()).hasSize(2);
    }

    @Test
    void twoWinsInARowDoubleEveryGameUntilOneIsNotWon() {
        var evening = new Evening(2);
        evening.begin(Format.ARENA);
        var points = new ArrayList<Integer>();

        for (char result : "WWWDWWL".toCharArray()) {
            if (result == 'D') {
                evening.draw(0, 0, 0);
            } else {
                evening.win(result == 'W' ? 0 : 1);
            }
            evening.pass(0);
            points.add(new Arena(evening.round()).tallyOf(0).points());
        }

        assertThat(points).containsExactly(2, 4, 8, 10, 12, 14, 14);
        assertThat(evening.round().games())
                .extracting(game -> game.members().get(0))
                .containsExactly(0, 1, 0, 1, 0, 1, 0, 1);
    }

    @Test
    void winnersMeetWinnersAndThoseWhoHaveJustMetWait() {
        var evening = new Evening(4);
        evening.begin(Format.ARENA);

        evening.win(0);
        assertThat(evening.pass(0)).isEmpty();
        evening.win(3);

        assertThat(evening.pass(0))
                .extracting(game -> Set.copyOf(game.members()))
                .containsExactlyInAnyOrder(Set.of(0, 3), Set.of(1, 2));
    }

    @Test
    void aNoShowLosesAndIsPausedUntilTheyAreBack() {
        var evening = new Evening(2);
        RoundGame game = evening.begin(Format.ARENA).get(0);

        evening.end(game, Outcome.winFor(game.members().indexOf(1), Reason.NO_SHOW), 0, 0);

        assertThat(evening.pass(0)).isEmpty();
        assertThat(evening.table()).isEqualTo("1:1=2+2 2:0=0+0");
        evening.take(new PartyEvent.StatusSet(0, Member.Status.PLAYING));
        assertThat(evening.pass(0)).hasSize(1);
    }

    @Test
    void aGameCountsWithinTheGraceAndIsStoppedAfterIt() {
        var evening = new Evening(4);
        evening.begin(Format.ARENA);

        evening.pass(600_000);
        evening.pass(Format.ARENA.graceMs - 2);
        evening.win(0);
        assertThat(evening.pass(0)).isEmpty();
        assertThat(new Schedule(evening.party, evening.now).overdue()).isEmpty();
        evening.pass(1);
        assertThat(new Schedule(evening.party, evening.now).overdue()).containsExactly(evening.gameOf(2));
        evening.end(evening.gameOf(2), Outcome.noWinner(Reason.ABORTED), 0, 0);
        evening.pass(0);

        assertThat(evening.round().isOver()).isTrue();
        assertThat(evening.table()).isEqualTo("1:0=2+4 2:1=0+1 2:2=0+1 2:3=0+1");
    }

    @Test
    void theBestSeedsGetTheByes() {
        var evening = new Evening(6);

        assertThat(evening.begin(Format.KNOCKOUT))
                .extracting(RoundGame::members)
                .containsExactly(List.of(3, 4), List.of(2, 5));
        evening.win(4);
        assertThat(evening.pass(0)).extracting(RoundGame::members).containsExactly(List.of(0, 4));
    }

    @ParameterizedTest
    @CsvSource({"50000, 40000, 30000, 40001, 1", "50000, 40000, 30000, 39999, 0", "50000, 40000, 30000, 40000, 0"})
    void twoDrawsGoToWhoeverHasMoreTimeLeftOrElseToTheBetterSeed(
            long own, long other, long ownAgain, long otherAgain, int winner) {
        var evening = new Evening(2);
        evening.begin(Format.KNOCKOUT);

        evening.draw(0, own, other);
        assertThat(evening.pass(0)).extracting(RoundGame::members).containsExactly(List.of(1, 0));
        evening.draw(0, ownAgain, otherAgain);
        evening.pass(0);

        assertThat(evening.round().isOver()).isTrue();
        assertThat(evening.table()).isEqualTo("1:%d=1+2 2:%d=0+1".formatted(winner, 1 - winner));
    }

    @Test
    void removingAMemberCostsNobodyAPoint() {
        var evening = new Evening(3);
        evening.begin(Format.DEAL);
        IntStream.range(0, 3).forEach(member -> evening.finishRun(member, Score.points(10 - member)));
        evening.pass(0);

        evening.take(new PartyEvent.StatusSet(1, Member.Status.REMOVED));

        assertThat(evening.table()).isEqualTo("1:0=10+3 2:2=8+1");
        assertThat(Tables.ofParty(evening.party)).extracting(Place::value).containsExactly(3L, 1L);
    }

    @Test
    void teamsAreDealtEvenlyDownTheTableAndRankByTheirMean() {
        var evening = new Evening(5);
        evening.begin(Format.DEAL);
        IntStream.range(0, 5).forEach(member -> evening.finishRun(member, Score.points(10 - member)));
        evening.pass(0);

        evening.party = evening.party.after(Teams.form(evening.party, 2));

        assertThat(evening.party.members()).extracting(Member::team).containsExactly(0, 1, 1, 0, 0);
        assertThat(Tables.ofTeams(evening.party))
                .containsExactly(new Tables.TeamPlace(1, 1, 3.5, 2), new Tables.TeamPlace(2, 0, 2.7, 3));
        int newcomer = evening.join();
        assertThat(evening.party.members().get(newcomer).team()).isEqualTo(1);
    }
}
