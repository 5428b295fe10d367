package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real 4x4 tables, built once and then read from their cache, against published lengths. */
@Tag("long")
class FifteenPuzzleTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void buildTheTables() {
        start(Duration.ZERO).close();
    }

    @Test
    void theTablesTakeAtMost64Megabytes() throws IOException {
        assertThat(Files.size(new TableCache(folder, Partition.FIFTEEN).file())).isLessThan(64_000_000);
    }

    /** Boards 1, 2, 16 and 55 of Richard Korf's hundred (1985), turned to this goal. */
    @ParameterizedTest
    @CsvSource({
        "13 6 8 12 15 14 0 10 11 7 4 5 9 1 3 2, 57",
        "10 5 1 0 15 9 13 14 2 8 4 7 6 12 11 3, 55",
        "0 9 12 4 5 3 2 8 10 1 7 6 11 14 13 15, 42",
        "5 10 14 4 6 12 11 1 9 0 15 7 13 2 8 3, 41"
    })
    void aBoardOfKorfsGetsItsOptimalLength(String tiles, int optimal) {
        assertOptimal(List.of(Reference.board("typed", tiles, optimal)));
    }

    @Test
    void korfsHundredBoardsGetTheirOptimalLengths() throws IOException {
        var boards = Reference.boards(Reference.fileOrSkip("korf-100.tsv"));
        assertThat(boards).hasSize(100);
        assertOptimal(boards);
    }

    /** Three of the 17 boards that need 80 moves, from the list in mwong510ca/15Puzzle_OptimalSolver and its reflections. */
    @ParameterizedTest
    @CsvSource({
        "0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1",
        "0 12 9 13 15 11 14 10 3 8 6 2 4 7 5 1",
        "0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1"
    })
    void hintsLeadHomeFromAHardestBoard(String typed) {
        try (var solver = start(Duration.ofMillis(10))) {
            int hints = 0;
            for (var tiles = Reference.board("typed", typed, 80).tiles(); !tiles.isSolved(); hints++) {
                assertThat(hints).isLessThan(100);
                tiles = tiles.slide(solver.solve(tiles).join().cells().get(0));
            }
            assertThat(hints).isGreaterThanOrEqualTo(80);
        }
    }

    private static void assertOptimal(List<Reference.Board> boards) {
        try (var solver = start(Duration.ofDays(1))) {
            assertThat(boards).allSatisfy(board -> {
                Solution solution = solver.solve(board.tiles()).join();
                assertThat(solution.optimal()).isTrue();
                assertThat(solution.length()).isEqualTo(board.optimal());
                assertThat(Replay.solves(board.tiles(), solution.cells())).isTrue();
            });
        }
    }

    private static Solver start(Duration budget) {
        var solver = Solver.start(folder, new Solver.Limits(1, 1, budget));
        solver.tablesReady().join();
        return solver;
    }
}
