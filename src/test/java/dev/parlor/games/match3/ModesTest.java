package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Opening;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.adventure.Drawing;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.model.SpecialAt;
import dev.parlor.games.match3.rules.Dealer;
import dev.parlor.games.match3.rules.Match;
import dev.parlor.games.match3.rules.Swaps;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModesTest {
    private static Opening practice(String json) {
        return Table.opening(
                Modes.PRACTICE, Shape.read(Json.parseObject(json), PracticeOptions.class, "options"), Progress.NONE, 1);
    }

    private static Run started(String json) {
        return Table.GAME.start(Table.eventsOf(Table.GAME.open(practice(json))));
    }

    @Test
    void classicPlaysAllTwentyFiveMovesAndRanksTheScore() {
        var table = Table.open(Modes.CLASSIC, 1);
        assertThat(table.view())
                .extracting(View::rows, View::cols, View::colours)
                .containsExactly(8, 9, 5);

        for (int move = 0; move < 25; move++) {
            assertThat(Table.GAME.outcome(table.run)).isEmpty();
            table.swapAsHinted();
        }

        long score = Table.all(Cleared.class, table.journal).stream()
                .mapToLong(Cleared::points)
                .sum();
        assertThat(table.outcome()).isEqualTo(Outcome.solo(true, score, Endings.OUT_OF_MOVES));
        assertThat(Table.GAME.ranking(table.run, Modes.CLASSIC, table.outcome()))
                .isEqualTo(new Ranking.Scored(List.of(new Ranking.Score(
                        new Leaderboard("match3-classic", Leaderboard.Kind.HIGH_SCORE, "classic", 6500),
                        "",
                        score,
                        0))));
        assertThat(table.changes).containsExactly(new ProgressChange.Raise("best.classic", score));
    }

    @Test
    void endingBelowTheFirstStarIsALoss() {
        var table = Table.drawn("d e a\na a f\nd e d", 1, List.of(), Optional.empty(), List.of());

        table.swap(2, 5);

        assertThat(table.outcome().won()).contains(false);
    }

    @ParameterizedTest
    @CsvSource({"resigned", "aborted"})
    void aRunThatIsLeftCountsForNothing(String why) {
        var table = Table.open(Modes.CLASSIC, 1);
        table.swapAsHinted();

        assertThat(Table.GAME.ranking(table.run, Modes.CLASSIC, table.leave(new Reason(why))))
                .isEqualTo(new Ranking.Unranked(why));
        assertThat(table.changes).isEmpty();
        assertThat(table.view().hint()).isEmpty();
    }

    @Test
    void endlessCountsNoMovesAndKeepsOnlyAPersonalBest() {
        var table = Table.open(Modes.ENDLESS, 1);
        IntStream.range(0, 200).forEach(move -> table.swapAsHinted());

        assertThat(table.view().movesLeft()).isNull();
        Outcome outcome = table.leave(Reason.RESIGNED);
        assertThat(Table.GAME.ranking(table.run, Modes.ENDLESS, outcome)).isEqualTo(new Ranking.Unranked("endless"));
        assertThat(table.changes).containsExactly(new ProgressChange.Raise("best.endless", table.run.score()));
    }

    @Test
    void practiceStartsFromTheGivenPositionWithItsSpecials() {
        Run run = started("""
                {"rows":3,"cols":3,"gems":[0,1,2,3,null,5,6,7,8],
                 "specials":[{"cell":4,"special":"colour-bomb"},{"cell":5,"special":"bomb"}]}""");

        View view = View.of(run);
        assertThat(view.gems()).containsExactly(0, 1, 2, 3, null, 5, 6, 7, 8);
        assertThat(view.specials())
                .containsExactly(new SpecialAt(4, Special.COLOUR_BOMB), new SpecialAt(5, Special.BOMB));
        assertThat(view).extracting(View::colours, View::movesLeft).containsExactly(9, 25);
        assertThat(Table.GAME.ranking(run, Modes.PRACTICE, Outcome.solo(true, 1, Endings.OUT_OF_MOVES)))
                .isEqualTo(new Ranking.Unranked("practice"));
    }

    @Test
    void aPositionThatNoOrderCanSaveIsRepainted() {
        var events = Table.eventsOf(Table.GAME.open(practice("{\"rows\":3,\"cols\":3,\"gems\":[0,1,2,3,4,5,6,7,8]}")));

        assertThat(events).extracting(Event::type).containsExactly("prepared", "dealt", "repainted", "rested");
        Grid grid = Table.GAME.start(events).copyOfGrid();
        assertThat(Match.findAll(grid)).isEmpty();
        assertThat(Swaps.all(grid)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2     | [0,1,2,3,4,5]          | []                            | rows and cols must be 3 to 16
            99999 | []                     | []                            | rows and cols must be 3 to 16
            3     | [0,1,2]                | []                            | gems must have rows x cols = 9 entries, not 3
            3     | [0,1,2,3,-1,5,6,7,8]   | []                            | gems[4] must be a colour from 0 to 11
            3     | [0,1,2,3,12,5,6,7,8]   | []                            | gems[4] must be a colour from 0 to 11
            3     | [0,1,2,3,null,5,6,7,8] | []                            | gems[4] must be a colour from 0 to 11
            3     | [0,0,0,3,4,5,6,7,8]    | []                            | gems already holds a run, on cells [0, 1, 2]
            3     | [0,1,2,3,4,5,6,7,8]    | [{"cell":9,"special":"bomb"}] | specials has cell 9 twice, or off the board
            """)
    void aBadPositionIsRefusedWithItsCause(int rows, String gems, String specials, String cause) {
        var opening =
                practice("{\"rows\":" + rows + ",\"cols\":3,\"gems\":" + gems + ",\"specials\":" + specials + "}");

        assertThat(Table.GAME.open(opening)).isEqualTo(BAD_REQUEST.because(cause));
    }

    @Test
    void aBoardThatWouldCascadeForEverIsShuffledToRest() {
        var plan = Drawing.read(Collections.nCopies(16, ". ".repeat(16)));
        Grid grid = new Dealer(4, new SplittableRandom(1)).deal(plan).orElseThrow();
        var terms = new Prepared(
                "drawn", 3, Optional.empty(), List.of(), List.of(), Optional.empty(), Optional.empty(), List.of());
        var context = new Context(0, Table.seed(1));
        Run run = Table.GAME.start(Table.eventsOf(Modes.begin(terms, grid, context)));
        int deepest = 0;

        for (int swaps = 0; swaps < 20; swaps++) {
            Move hint = run.hint().orElseThrow();
            for (Event event : Table.eventsOf(Table.GAME.decide(run, 0, new Swap(hint.from(), hint.to()), context))) {
                run = run.after(event);
                deepest = Math.max(deepest, event instanceof Cleared cleared ? cleared.cascade() : 0);
            }
            assertThat(Match.findAll(run.copyOfGrid())).isEmpty();
        }

        assertThat(deepest).isEqualTo(50);
    }
}
