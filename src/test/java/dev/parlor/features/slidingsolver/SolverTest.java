package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import dev.parlor.platform.json.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SolverTest {
    private static final Tiles TWO_MOVES = Puzzles.tiles("1 2 3 / 4 5 6 / . 7 8");
    private static final Tiles EASY_4X4 = Puzzles.solved(4, 4).slide(12).slide(0);

    /** One of the boards that need 80 moves, from mwong510ca/15Puzzle_OptimalSolver. */
    private static final Tiles HARDEST = Puzzles.tiles(". 11 9 13 / 12 15 10 14 / 3 7 6 2 / 4 8 5 1");

    /** A pattern for each tile: with these, the search of the hardest board would take years. */
    private static final PatternTables WEAKEST_TABLES = PatternTables.build(
            new Partition(4, IntStream.range(1, 16).mapToObj(List::of).toList()));

    @Test
    void whileTheTablesAreBuiltA3x3IsOptimalAndA4x4IsNot() {
        var tables = new CompletableFuture<PatternTables>();
        try (var solver = Solver.start(tables::join, Solver.Limits.standard())) {
            assertThat(solver.solve(TWO_MOVES).join()).isEqualTo(new Solution(List.of(7, 8), true));
            assertThat(solver.solve(EASY_4X4).join().optimal()).isFalse();

            tables.complete(WEAKEST_TABLES);
            solver.tablesReady().join();

            assertThat(solver.solve(EASY_4X4).join()).isEqualTo(new Solution(List.of(4, 8, 12, 13, 14, 15), true));
        }
    }

    @Test
    void aSearchPastItsBudgetGivesWayToAGoodSolution() {
        try (var solver = solver(Duration.ofMillis(20))) {
            Solution solution = solver.solve(HARDEST).join();

            assertThat(solution.optimal()).isFalse();
            assertThat(solution.length()).isBetween(80, 100);
            assertThat(Replay.solves(HARDEST, solution.cells())).isTrue();
        }
    }

    @Test
    void aFloodIsQueuedThenRefusedAndClosingEndsIt() {
        var solver = solver(Duration.ofDays(1));
        var taken = List.of(solver.solve(HARDEST), solver.solve(HARDEST), solver.solve(HARDEST));

        assertRefused(solver.solve(TWO_MOVES));
        assertThat(taken).noneMatch(CompletableFuture::isDone);

        solver.close();

        taken.forEach(SolverTest::assertRefused);
        assertRefused(solver.solve(TWO_MOVES));
    }

    @Test
    void closingStopsTheBuildAndLeavesNoFile(@TempDir Path folder) {
        var solver = Solver.start(folder, Solver.Limits.standard());

        solver.close();

        assertThat(solver.tablesReady()).isDone();
        assertThatThrownBy(solver.tablesReady()::join).hasRootCauseInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anOblongBoardIsNotSearchedWithASquaresTables() {
        try (var solver = solver(Duration.ofDays(1))) {
            assertThat(solver.solve(Puzzles.solved(3, 4).slide(10)).join()).isEqualTo(new Solution(List.of(11), false));
        }
    }

    @Test
    void aSolvedBoardNeedsNoMoves() {
        try (var solver = solver(Duration.ZERO)) {
            assertThat(solver.solve(Puzzles.solved(7, 3)).join()).isEqualTo(new Solution(List.of(), true));
        }
    }

    @Test
    void aSolutionIsTheBodyOfTheHttpAnswer() {
        assertThat(Json.parseObject(Json.write(new Solution(List.of(7, 8), true))))
                .isEqualTo(Json.parseObject("{\"length\":2,\"optimal\":true,\"cells\":[7,8]}"));
    }

    private static Solver solver(Duration budget) {
        var solver = Solver.start(() -> WEAKEST_TABLES, new Solver.Limits(1, 2, budget));
        solver.tablesReady().join();
        return solver;
    }

    private static void assertRefused(CompletableFuture<Solution> answer) {
        assertThat(answer).isDone();
        assertThatThrownBy(answer::join).hasCauseInstanceOf(RejectedExecutionException.class);
    }
}
