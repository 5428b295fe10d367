package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The best solution known for recent positions, and for those one hint later. Two searches a move apart can each begin
 * by undoing the other's first move. With this memory an answer is always shorter than the one whose hint led to it,
 * whichever search found either, so hints cannot go round in a circle.
 */
final class SolutionMemory {
    private final int capacity;

    /** Strictly least recently used first: a cache that admits by frequency could drop the entry needed next. */
    private final Map<Tiles, Packed> solutions = new LinkedHashMap<>(16, 0.75f, true);

    SolutionMemory(int capacity) {
        this.capacity = capacity;
    }

    synchronized Optional<Solution> recall(Tiles tiles) {
        return Optional.ofNullable(solutions.get(tiles)).map(Packed::unpack);
    }

    /** Remembers the solution unless a better one is known, and returns the better of the two. */
    synchronized Solution improve(Tiles tiles, Solution found) {
        Solution best = keepBetter(tiles, found);
        if (best.length() > 0) {
            var rest = new Solution(best.cells().subList(1, best.length()), best.optimal());
            keepBetter(tiles.slide(best.cells().get(0)), rest);
        }
        return best;
    }

    private Solution keepBetter(Tiles tiles, Solution found) {
        Solution best = recall(tiles)
                .filter(known -> !found.optimal() && known.length() <= found.length())
                .orElse(found);
        solutions.put(tiles, new Packed(best));
        if (solutions.size() > capacity) {
            solutions.remove(solutions.keySet().iterator().next());
        }
        return best;
    }

    /** A byte a move. */
    private static final class Packed {
        private final byte[] cells;
        private final boolean optimal;

        Packed(Solution solution) {
            cells = new byte[solution.length()];
            for (int move = 0; move < cells.length; move++) {
                cells[move] = solution.cells().get(move).byteValue();
            }
            optimal = solution.optimal();
        }

        Solution unpack() {
            return new Solution(
                    IntStream.range(0, cells.length)
                            .map(move -> cells[move])
                            .boxed()
                            .toList(),
                    optimal);
        }
    }
}
