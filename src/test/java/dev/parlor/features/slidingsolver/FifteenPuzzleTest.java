package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void korfsHundredBoardsGetTheirOptimalLengths() throws IOException {
        var boards = Reference.boards(Reference.fileOrSkip("korf-100.tsv"));
        try (var solver = start(Duration.ofDays(1))) {
            assertThat(boards).hasSize(100).allSatisfy(board -> {
                Solution solution = solver.solve(board.tiles()).join();
                assertThat(solution.optimal()).isTrue();
                assertThat(solution.length()).isEqualTo(board.optimal());
                assertThat(Replay.solves(board.tiles(), solution.cells())).isTrue();
            });
        }
    }

    @Test
    void hintsLeadHomeFromTheHardestBoards() throws IOException {
        var boards = Reference.boards(Reference.fileOrSkip("fifteen-hardest.tsv"));
        try (var solver = start(Duration.ofMillis(10))) {
            assertThat(boards).hasSize(17).allSatisfy(board -> {
                int hints = 0;
                for (var tiles = board.tiles(); !tiles.isSolved(); hints++) {
                    assertThat(hints).isLessThan(100);
                    tiles = tiles.slide(solver.solve(tiles).join().cells().get(0));
                }
                assertThat(hints).isGreaterThanOrEqualTo(board.optimal());
            });
        }
    }

    private static Solver start(Duration budget) {
        var solver = Solver.start(folder, new Solver.Limits(1, 1, budget));
        solver.tablesReady().join();
        return solver;
    }
}
