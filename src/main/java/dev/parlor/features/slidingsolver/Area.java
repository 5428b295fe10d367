package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The cells of a board that are still in play. The others hold their own tiles for good. */
final class Area {
    private final Tiles shape;
    private final boolean[] locked;

    Area(Tiles shape) {
        this.shape = shape;
        locked = new boolean[shape.cells()];
    }

    void lock(int cell) {
        locked[cell] = true;
    }

    int[] cells() {
        return IntStream.range(0, locked.length).filter(cell -> !locked[cell]).toArray();
    }

    /** For each cell of the board, its neighbours in play. */
    int[][] neighbours() {
        return IntStream.range(0, locked.length)
                .mapToObj(cell -> Arrays.stream(shape.neighbours(cell))
                        .filter(other -> !locked[other])
                        .toArray())
                .toArray(int[][]::new);
    }
}
