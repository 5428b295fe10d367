package dev.parlor.games.sliding;

import static dev.parlor.games.sliding.Table.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.events.Resumed;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clock, and what a run's time counts for. Sliding cell 6 and then cell 8 solves the board. */
class TimingTest {
    private final Table table = Table.ranked("""
            1 2 3
            . 5 6
            4 7 8""");

    @Test
    void theClockStartsAtTheFirstMoveAndTheTimeIsTheScore() {
        table.at(4_000).slide(6).at(20_500).slide(8);

        var averages =
                new Leaderboard("sliding-3x3-ao5", Leaderboard.Kind.BEST_AVERAGE, "ranked?rows=3&cols=3", 10_000);
        var board = new Leaderboard("sliding-3x3", Leaderboard.Kind.BEST_TIME, "ranked?rows=3&cols=3", 10_000);
        assertThat(table.outcome).isEqualTo(Outcome.solo(true, 16_500, Sliding.SOLVED));
        assertThat(table.ranking())
                .isEqualTo(new Ranking.Scored(
                        List.of(new Ranking.Score(board, "", 16_500, 3), new Ranking.Score(averages, "", 16_500, 3))));
        assertThat(GAME.boards()).contains(board, averages);
    }

    @Test
    void theClockStartsAfterFifteenSecondsOfLookingHoweverLateTheDeadlineFires() {
        var dealt = Table.opened("ranked", "{}");
        assertThat(GAME.deadline(dealt.run)).hasValue(15_000);

        assertThat(dealt.at(15_900).run.clock().startedAt()).isEqualTo(15_000);
        assertThat(GAME.deadline(dealt.run)).isEmpty();
    }

    @Test
    void practiceAllowsLookingForEver() {
        assertThat(GAME.deadline(Table.opened("practice", "{}").run)).isEmpty();
    }

    @Test
    void aRunThatIsLeftHasNoDeadline() {
        assertThat(GAME.deadline(table.leave(Reason.ABORTED).run)).isEmpty();
    }

    @Test
    void downtimeCostsNeitherLookingNorSolvingTime() {
        assertThat(GAME.deadline(table.apply(new Resumed(60_000)).run)).hasValue(75_000);

        table.at(70_000).slide(6).apply(new Resumed(30_000)).at(102_000).slide(8);

        assertThat(table.outcome.score()).contains(2_000L);
    }

    @ParameterizedTest
    @CsvSource({
        "5000, 4750, 4750",
        "5000, 5250, 5250",
        "5000, 4749, 5000",
        "2458, 6800, 6800",
        "5000, 65000, 65000",
        "5000, 65001, 5000",
        "100, -1, 100",
        "5000, 9223372036854775807, 5000",
        "5000, -9223372036854770808, 5000"
    })
    void theClientsTimeStandsFromAQuarterSecondBelowTheServersToAMinuteAbove(
            long serverMs, long clientMs, long storedMs) {
        table.slide(6, 0).at(serverMs).slide(8, clientMs);

        assertThat(table.outcome.score()).contains(storedMs);
    }

    @Test
    void fiftyTilesASecondRank() {
        assertThat(table.slide(6).at(60).slide(8).ranking()).isInstanceOf(Ranking.Scored.class);
    }

    @Test
    void moreThanFiftyTilesASecondByTheStoredTimeDoNot() {
        assertUnranked(table.slide(6).at(200).slide(8, 59), "too-fast");
    }

    @Test
    void aLongerTimeOfTheClientsDoesNotHideThem() {
        assertUnranked(table.slide(6).at(59).slide(8, 5_000), "too-fast");
    }

    @ParameterizedTest
    @CsvSource({"hint, solution", "solution, hint"})
    void theFirstHelpTakenIsWhyARunIsUnranked(String first, String second) {
        assertUnranked(table.take(first).take(second).slide(6).at(5_000).slide(8), first);
    }

    @Test
    void anUndoUnranksARun() {
        assertUnranked(table.slide(4).undo().slide(6).at(5_000).slide(8), "undo");
    }

    @Test
    void practiceNeverRanks() {
        assertUnranked(Table.opened("practice", "{}").take("hint").leave(Reason.RESIGNED), "practice-puzzle");
        var chosen = Table.opened("practice", "{\"rows\":2,\"cols\":2,\"tiles\":[1,2,0,3]}");
        assertUnranked(chosen.slide(3), "chosen-position");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resigned", "aborted"})
    void leavingWhileLookingIsNotGivingUp(Reason reason) {
        assertUnranked(table.at(14_999).leave(reason), "not-started");
        assertThat(table.outcome).isEqualTo(Outcome.solo(false, 0, reason));
    }

    @Test
    void leavingOnceLookingIsOverIsGivingUp() {
        assertUnranked(table.at(15_000).leave(Reason.ABORTED), "given-up");
    }

    @Test
    void helpDoesNotHideGivingUp() {
        assertUnranked(table.slide(6).take("hint").leave(Reason.RESIGNED), "given-up");
    }

    private static void assertUnranked(Table table, String why) {
        assertThat(table.ranking()).isEqualTo(new Ranking.Unranked(why));
        assertThat(table.view()).contains("\"unranked\":\"" + why + "\"");
    }
}
