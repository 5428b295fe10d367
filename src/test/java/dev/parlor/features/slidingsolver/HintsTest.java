package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Dealer;
import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Following hints ends in the solved board, because each answer is shorter than the one before. */
class HintsTest {
    /** Quick to build, and weak enough that a search with no budget gives up on all but easy boards. */
    private static final PatternTables SMALL_TABLES = PatternTables.build(new Partition(
            4, List.of(List.of(1, 2, 5, 6), List.of(3, 4, 7, 8), List.of(9, 10, 13, 14), List.of(11, 12, 15))));

    private final Planner planner = new Planner();
    private final Random random = new Random(4);

    @ParameterizedTest
    @CsvSource({"2, 2", "4, 4", "5, 5", "3, 8", "10, 10"})
    void withoutTables(int rows, int cols) {
        var answers = follow(Dealer.deal(rows, cols, random), (tiles, rest) -> planner.solve(tiles, Duration.ZERO));

        assertThat(answers).noneMatch(Solution::optimal);
    }

    @Test
    void whenSearchesRunOutOfTimeNowAndThen() {
        planner.use(SMALL_TABLES);
        for (int deal = 0; deal < 3; deal++) {
            var answers = follow(Dealer.deal(4, 4, random), (tiles, rest) -> {
                boolean hasTime = !rest.isEmpty() && rest.size() < 44 && random.nextBoolean();
                return planner.solve(tiles, hasTime ? Duration.ofDays(1) : Duration.ZERO);
            });

            var optimal = answers.stream().map(Solution::optimal).toList();
            assertThat(optimal).startsWith(false).endsWith(true).isSorted();
        }
    }

    @Test
    void whenEachAnswerComesFromAServerThatHasNotSeenTheBoard() {
        var answers =
                follow(Dealer.deal(3, 5, random), (tiles, rest) -> new Planner().solve(tiles, rest, Duration.ZERO));

        assertThat(answers.get(answers.size() - 1).length()).isOne();
    }

    @Test
    void knownCellsCountOnlyIfTheySolveTheBoardOneTileAtATime() {
        Tiles tiles = Puzzles.tiles("1 2 3 / . 4 5");

        for (var known : List.of(List.of(4), List.of(5), List.of(-1), List.of(99), List.of(4, 3, 4, 5))) {
            assertThat(planner.solve(tiles, known, Duration.ZERO).cells()).containsExactly(4, 5);
        }
    }

    @Test
    void aLongerSolutionNeverReplacesTheRestOfAShorterOne() {
        var memory = new SolutionMemory(4);
        Tiles tiles = Puzzles.tiles("1 2 3 / . 4 5");
        memory.improve(tiles, new Solution(List.of(4, 5), false));

        var answer = memory.improve(tiles.slide(4), new Solution(List.of(3, 4, 5), false));

        assertThat(answer.cells()).containsExactly(5);
    }

    @Test
    void theMemoryForgetsTheOldestPositions() {
        var memory = new SolutionMemory(2);
        Tiles tiles = Puzzles.tiles("1 2 3 / . 4 5");
        memory.improve(tiles, new Solution(List.of(4, 5), true));
        memory.improve(tiles.slide(4), new Solution(List.of(5), true));

        assertThat(memory.recall(tiles)).isEmpty();
        assertThat(memory.recall(tiles.slide(4))).isPresent();
    }

    /** Asks again after each first move, giving the position and the rest of the last answer. */
    private static List<Solution> follow(Tiles deal, BiFunction<Tiles, List<Integer>, Solution> solver) {
        var answers = new ArrayList<Solution>();
        List<Integer> rest = List.of();
        for (Tiles tiles = deal; !tiles.isSolved(); ) {
            Solution answer = solver.apply(tiles, rest);
            assertThat(Replay.solves(tiles, answer.cells())).isTrue();
            if (!answers.isEmpty()) {
                assertThat(answer.length()).isLessThanOrEqualTo(rest.size());
            }
            answers.add(answer);
            tiles = tiles.slide(answer.cells().get(0));
            rest = answer.cells().subList(1, answer.length());
        }
        return answers;
    }
}
