package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Outcome;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.rules.Match;
import dev.parlor.games.match3.rules.Swaps;
import dev.parlor.platform.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwapTest {
    private static final String ONE_MOVE = """
            d e d e d
            f g a g f
            a a d e d
            f g f g f""";

    @Test
    void aRunOfThreeScoresThirtyAndCostsAMove() {
        var table = Table.drawn(ONE_MOVE);

        var step = table.swap(7, 12);

        assertThat(Json.write(step.subList(0, 3))).isEqualTo("""
                [{"type":"swapped","from":7,"to":12,"movesLeft":24},\
                {"type":"cleared","cells":[10,11,12],"cascade":1,"points":30},\
                {"type":"fell","paths":[[5,10],[0,5],[6,11],[1,6],[7,12],[2,7]]}]""");
        assertThat(table.view().movesLeft()).isEqualTo(24);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, no run",
        "10, 11, no run",
        "7, 7, not neighbours",
        "6, 12, not neighbours",
        "4, 5, not neighbours",
        "-1, 0, 0 to 19",
        "15, 20, 0 to 19"
    })
    void anIllegalSwapIsRefusedAndAReloadFindsTheBoardUnchanged(int from, int to, String cause) {
        var table = Table.drawn(ONE_MOVE);
        View before = table.view();

        assertThat(table.ask(new Swap(from, to))).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.code()).isEqualTo(ILLEGAL_MOVE);
            assertThat(refusal.message()).contains(cause);
        });
        assertThat(table.view()).isEqualTo(before);
    }

    @Test
    void twoRightAndOneUpIsNoNeighbourThoughItWouldMakeARun() {
        var table = Table.drawn("""
                d e d e a
                a a f g f
                d e a e d""");

        assertThat(table.ask(new Swap(7, 4))).isEqualTo(ILLEGAL_MOVE.because("cells 7 and 4 are not neighbours"));
    }

    @Test
    void decidingLeavesTheStateAsItWas() {
        var table = Table.drawn(ONE_MOVE);
        Run before = table.run;
        View seen = table.view();

        table.swap(7, 12);

        assertThat(View.of(before)).isEqualTo(seen);
    }

    @Test
    void aRunDoesNotGoRoundTheEdgeOrAcrossAHole() {
        var table = Table.drawn("""
                d e d a a
                a g b g f
                b b d # b""");

        assertThat(Table.first(Cleared.class, table.swap(7, 12)).cells()).containsExactly(10, 11, 12);
    }

    @Test
    void theRunsOfBothSwappedGemsClearTogether() {
        var table = Table.drawn("""
                d e d e d
                b b a g f
                d e b a a""");

        assertThat(Table.first(Cleared.class, table.swap(7, 12)))
                .isEqualTo(new Cleared(List.of(5, 6, 7, 12, 13, 14), 1, 60));
    }

    @Test
    void theSecondCascadeScoresDouble() {
        var table = Table.drawn("""
                d e d e d
                f g f g f
                d e d e d
                f b a g f
                a a b b f""");

        assertThat(Table.all(Cleared.class, table.swap(17, 22)))
                .startsWith(new Cleared(List.of(20, 21, 22), 1, 30), new Cleared(List.of(21, 22, 23), 2, 60));
    }

    @Test
    void aBoardWithNoMoveLeftIsShuffledIntoOneWithAMoveAndNoFreeMatch() {
        int shuffles = 0;
        for (int seed = 0; seed < 20; seed++) {
            var table = Table.open(Modes.TIMED, seed);
            for (int swaps = 0; swaps < 100; swaps++) {
                table.now = table.view().readyAt().orElseThrow();
                var step = table.swapAsHinted();
                if (step.get(step.size() - 2) instanceof Shuffled) {
                    shuffles++;
                    assertThat(Match.findAll(table.run.copyOfGrid())).isEmpty();
                    assertThat(Swaps.all(table.run.copyOfGrid()))
                            .contains(table.view().hint().orElseThrow());
                }
            }
        }
        assertThat(shuffles).isPositive();
    }

    @Test
    void aBoardWhoseShapeAllowsNoMoveEndsTheRun() {
        var table = Table.drawn("""
                a # b
                # c #
                d # e""");

        assertThat(table.outcome()).isEqualTo(Outcome.solo(false, 0, Endings.OUT_OF_MOVES));
    }
}
