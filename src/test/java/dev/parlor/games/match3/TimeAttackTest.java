package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.events.Resumed;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Match3Event.Swapped;
import dev.parlor.games.match3.model.Move;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeAttackTest {
    private static final long READY = Table.START + 800;

    private final Table table = Table.open(Modes.TIMED, 1);

    private Swap hinted() {
        Move hint = table.view().hint().orElseThrow();
        return new Swap(hint.from(), hint.to());
    }

    @Test
    void theThreeHundredSecondsBeginWhenTheBoardHasDroppedIn() {
        assertThat(table.view())
                .extracting(View::rows, View::cols, View::colours, View::movesLeft)
                .containsExactly(8, 8, 7, null);
        assertThat(table.view().endsAt()).contains(READY + 300_000);
        assertThat(Table.GAME.deadline(table.run)).hasValue(READY + 300_000);
        assertThat(table.ask(hinted())).isEqualTo(new Decision.Held(READY));
    }

    @Test
    void theNextSwapIsHeldUntilTheLastOneHasBeenShown() {
        table.now = READY + 5;
        long until = table.now
                + Table.first(Swapped.class, table.play(hinted())).durationMs().orElseThrow();

        table.now = until - 1;
        assertThat(table.ask(hinted())).isEqualTo(new Decision.Held(until));
        table.now = until;
        assertThat(table.ask(hinted())).isInstanceOf(Decision.Accepted.class);
    }

    @ParameterizedTest
    @CsvSource({"3, 720", "8, 770", "64, 920"})
    void aCascadeTakesLongerTheMoreItClears(int cells, int durationMs) {
        var cleared = new Cleared(IntStream.range(0, cells).boxed().toList(), 1, 10 * cells);

        assertThat(Pace.ofSwap(List.of(cleared))).isEqualTo(durationMs);
        assertThat(Pace.ofSwap(List.of(cleared, new Shuffled(List.of())))).isEqualTo(durationMs + 600);
    }

    @Test
    void downtimeMovesBothClocks() {
        table.take(List.of(new Resumed(60_000)));

        assertThat(Table.GAME.deadline(table.run)).hasValue(READY + 360_000);
        assertThat(table.ask(hinted())).isEqualTo(new Decision.Held(READY + 60_000));
    }

    @Test
    void theDeadlineEndsTheRunAndRanksIt() {
        while (table.run.score() < 1_000) {
            table.now = table.view().readyAt().orElseThrow();
            table.swapAsHinted();
        }

        table.take(Table.GAME.expire(table.run, new Context(READY + 300_000, table.seed)));

        assertThat(table.outcome()).isEqualTo(Outcome.solo(true, table.run.score(), Reason.TIMEOUT));
        assertThat(Table.GAME.deadline(table.run)).isEmpty();
        assertThat(Table.GAME.ranking(table.run, Modes.TIMED, table.outcome()))
                .isEqualTo(new Ranking.Scored(List.of(new Ranking.Score(
                        new Leaderboard("match3-timed", Leaderboard.Kind.HIGH_SCORE, "timed", 9400),
                        "",
                        table.run.score(),
                        0))));
    }

    @Test
    void untimedModesNeverPace() {
        var classic = Table.open(Modes.CLASSIC, 1);
        classic.swapAsHinted();

        assertThat(Table.first(Swapped.class, classic.swapAsHinted()).durationMs())
                .isEmpty();
        assertThat(Table.GAME.deadline(classic.run)).isEmpty();
    }
}
