package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Picks the best way to answer for a position, and takes it on the caller's thread. Thread-safe. */
final class Planner {
    /** At most 15 MB, if all are of 10x10 boards. */
    private static final int POSITIONS_REMEMBERED = 8192;

    private final SolutionMemory memory = new SolutionMemory(POSITIONS_REMEMBERED);
    private final Map<Integer, PatternTables> tablesBySide = new ConcurrentHashMap<>();

    /** From now on, boards of the tables' size get shortest solutions. */
    void use(PatternTables tables) {
        tablesBySide.put(tables.partition().side(), tables);
    }

    /** The budget limits the search for a shortest solution. */
    Solution solve(Tiles tiles, Duration budget) {
        if (tiles.isSolved()) {
            return new Solution(List.of(), true);
        }
        Optional<Solution> remembered = memory.recall(tiles);
        Solution found = remembered
                .filter(Solution::optimal)
                .or(() -> shortest(tiles, budget))
                .or(() -> remembered)
                .orElseGet(() -> new Solution(QuickSearch.solve(tiles), false));
        return memory.improve(tiles, found);
    }

    /** As above, but no longer than the known cells. They are not trusted: checked first, and never remembered. */
    Solution solve(Tiles tiles, List<Integer> known, Duration budget) {
        Solution found = solve(tiles, budget);
        return known.size() < found.length() && solves(tiles, known) ? new Solution(known, false) : found;
    }

    private Optional<Solution> shortest(Tiles tiles, Duration budget) {
        return Optional.ofNullable(tablesBySide.get(tiles.cols()))
                .filter(tables -> tables.partition().side() == tiles.rows())
                .flatMap(tables -> new OptimalSearch(tables, tiles).run(budget))
                .map(cells -> new Solution(cells, true));
    }

    private static boolean solves(Tiles start, List<Integer> cells) {
        Tiles tiles = start;
        for (int cell : cells) {
            if (!tiles.canSlide(cell) || tiles.distance(cell, tiles.blank()) != 1) {
                return false;
            }
            tiles = tiles.slide(cell);
        }
        return tiles.isSolved();
    }
}
