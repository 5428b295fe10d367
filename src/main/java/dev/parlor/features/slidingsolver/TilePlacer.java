package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;

/**
 * The shortest way to bring a few tiles home, whatever becomes of the others in the area: a breadth-first search.
 * A state is a number whose digits are places in the area: the blank's lowest, then each tile's.
 */
final class TilePlacer {
    private static final int UNSEEN = -1;

    private final int[] cells;
    private final int[][] neighbours;
    private final int base;

    TilePlacer(Area area) {
        cells = area.cells();
        base = cells.length;
        int[][] neighbourCells = area.neighbours();
        neighbours = Arrays.stream(cells)
                .mapToObj(cell ->
                        Arrays.stream(neighbourCells[cell]).map(this::place).toArray())
                .toArray(int[][]::new);
    }

    /** The cells to slide so that each of the homes holds its tile. */
    List<Integer> fill(Tiles tiles, List<Integer> homes) {
        int start = place(tiles.blank());
        int goal = 0;
        int states = base;
        for (int home : homes) {
            start += states * place(tiles.numbers().indexOf(home + 1));
            goal += states * place(home);
            states *= base;
        }
        var previous = new int[states];
        Arrays.fill(previous, UNSEEN);
        previous[start] = start;
        var queue = new int[states];
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            int state = queue[head];
            int blank = state % base;
            if (state - blank == goal) {
                return pathTo(state, previous);
            }
            for (int place : neighbours[blank]) {
                int next = slide(state, blank, place, states);
                if (previous[next] == UNSEEN) {
                    previous[next] = state;
                    queue[tail++] = next;
                }
            }
        }
        throw new IllegalStateException("cells " + homes + " cannot be filled in " + tiles);
    }

    private int slide(int state, int blank, int place, int states) {
        int next = state + place - blank;
        for (int digit = base; digit < states; digit *= base) {
            if (state / digit % base == place) {
                return next + digit * (blank - place);
            }
        }
        return next;
    }

    private List<Integer> pathTo(int end, int[] previous) {
        var path = new ArrayDeque<Integer>();
        for (int state = end; previous[state] != state; state = previous[state]) {
            path.addFirst(cells[state % base]);
        }
        return List.copyOf(path);
    }

    private int place(int cell) {
        return Arrays.binarySearch(cells, cell);
    }
}
