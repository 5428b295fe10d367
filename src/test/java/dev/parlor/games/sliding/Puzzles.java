package dev.parlor.games.sliding;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Positions for tests. */
public final class Puzzles {
    private static final Pattern CELL = Pattern.compile("\\d+|\\.");

    private Puzzles() {}

    /** A row a line or between slashes, with a dot or 0 for the blank. */
    public static Tiles tiles(String drawing) {
        List<Integer> numbers = numbers(drawing);
        int rows = (int) drawing.replace('/', '\n').lines().count();
        return Tiles.of(rows, numbers.size() / rows, numbers);
    }

    public static List<Integer> numbers(String drawing) {
        return CELL.matcher(drawing)
                .results()
                .map(cell -> Integer.valueOf(cell.group().replace('.', '0')))
                .toList();
    }

    public static Tiles solved(int rows, int cols) {
        int cells = rows * cols;
        return Tiles.of(
                rows,
                cols,
                IntStream.rangeClosed(1, cells).mapToObj(n -> n % cells).toList());
    }

    /** Every position that moves can reach, with the fewest single-tile moves that solve it, nearest first. */
    public static Map<Tiles, Integer> depths(int rows, int cols) {
        var depths = new LinkedHashMap<>(Map.of(solved(rows, cols), 0));
        var queue = new ArrayDeque<>(depths.keySet());
        while (!queue.isEmpty()) {
            Tiles tiles = queue.remove();
            for (int cell : tiles.neighbours(tiles.blank())) {
                Tiles next = tiles.slide(cell);
                if (depths.putIfAbsent(next, depths.get(tiles) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return depths;
    }
}
