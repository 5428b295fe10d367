package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Dealer;
import dev.parlor.games.sliding.Tiles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Measures the solver, and stops at a wrong answer. Its argument is the folder of the reference boards. */
public final class SolverBenchmark {
    private static final int WARM_UP_DEALS = 20;
    private static final int DEALS_OF_EACH_SIZE = 20;

    private SolverBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("Give the folder that holds korf-100.tsv and fifteen-hardest.tsv.");
            System.exit(2);
        }
        var korf = Reference.boards(Path.of(arguments[0], "korf-100.tsv"));
        var hardest = Reference.boards(Path.of(arguments[0], "fifteen-hardest.tsv"));
        Path folder = Files.createTempDirectory("solver-benchmark");
        var cache = new TableCache(folder, Partition.FIFTEEN);
        try {
            var watch = Stopwatch.start();
            cache.loadOrBuild();
            System.out.printf("tables: built in %s, %,d bytes%n", watch.each(1), Files.size(cache.file()));
            watch = Stopwatch.start();
            PatternTables tables = cache.loadOrBuild();
            System.out.printf("tables: read in %s%n", watch.each(1));
            shortest(tables, korf);
            quick(korf);
            try (var solver = Solver.start(() -> tables, Solver.Limits.standard())) {
                solver.tablesReady().join();
                answers(
                        solver,
                        "hardest",
                        hardest.stream().map(Reference.Board::tiles).toList());
                for (int side : new int[] {5, 7, 10}) {
                    answers(solver, side + "x" + side, deals(side, DEALS_OF_EACH_SIZE));
                }
            }
        } finally {
            Files.deleteIfExists(cache.file());
            Files.delete(folder);
        }
    }

    private static void shortest(PatternTables tables, List<Reference.Board> boards) {
        Duration unlimited = Duration.ofDays(1);
        deals(4, WARM_UP_DEALS).forEach(deal -> new OptimalSearch(tables, deal).run(unlimited));
        long nodes = 0;
        int moves = 0;
        var all = Stopwatch.start();
        for (var board : boards) {
            var watch = Stopwatch.start();
            var search = new OptimalSearch(tables, board.tiles());
            int length = checkedLength(board.tiles(), search.run(unlimited).orElseThrow());
            if (length != board.optimal()) {
                throw new AssertionError("board " + board.id() + " got " + length + " moves");
            }
            System.out.printf("korf %s: %d moves, %,d nodes, %s%n", board.id(), length, search.nodes(), watch.each(1));
            nodes += search.nodes();
            moves += length;
        }
        System.out.printf("korf, shortest: %,d moves, %,d nodes; a board %s%n", moves, nodes, all.each(boards.size()));
    }

    private static void quick(List<Reference.Board> boards) {
        var watch = Stopwatch.start();
        int moves = boards.stream()
                .mapToInt(board -> checkedLength(board.tiles(), QuickSearch.solve(board.tiles())))
                .sum();
        System.out.printf("korf, without tables: %,d moves; a board %s%n", moves, watch.each(boards.size()));
    }

    private static void answers(Solver solver, String name, List<Tiles> boards) {
        var lengths = new IntSummaryStatistics();
        var wallMs = new IntSummaryStatistics();
        int optimal = 0;
        for (Tiles tiles : boards) {
            var watch = Stopwatch.start();
            Solution solution = solver.solve(tiles).join();
            wallMs.accept((int) watch.wallMs());
            lengths.accept(checkedLength(tiles, solution.cells()));
            optimal += solution.optimal() ? 1 : 0;
        }
        System.out.printf(
                "%s: %d boards, %d optimal; moves mean %.1f, most %d; wall mean %.0f ms, most %d ms%n",
                name,
                boards.size(),
                optimal,
                lengths.getAverage(),
                lengths.getMax(),
                wallMs.getAverage(),
                wallMs.getMax());
    }

    private static List<Tiles> deals(int side, int count) {
        var random = new Random(side);
        return Stream.generate(() -> Dealer.deal(side, side, random))
                .limit(count)
                .toList();
    }

    private static int checkedLength(Tiles tiles, List<Integer> cells) {
        if (!Replay.solves(tiles, cells)) {
            throw new AssertionError(cells + " does not solve " + tiles);
        }
        return cells.size();
    }

    private record Stopwatch(long wallNanos, long cpuNanos) {
        static Stopwatch start() {
            return new Stopwatch(
                    System.nanoTime(), ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
        }

        double wallMs() {
            return (System.nanoTime() - wallNanos) / 1e6;
        }

        String each(int count) {
            double cpuMs = (start().cpuNanos() - cpuNanos) / 1e6;
            return "%.1f ms wall, %.1f ms CPU".formatted(wallMs() / count, cpuMs / count);
        }
    }
}
