package dev.parlor.games.sliding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.random.RandomGenerator;

/** Draws positions. It throws away whole draws and mends none, so all that remain are equally likely. */
public final class Dealer {
    private static final int FEWEST_MOVES_OF_RANKED_3X3 = 16;
    private static final int NO_CELL = -1;

    private Dealer() {}

    /** Any solvable position but the solved one. */
    public static Tiles deal(int rows, int cols, RandomGenerator random) {
        Tiles.flawInSize(rows, cols).ifPresent(flaw -> {
            throw new IllegalArgumentException(flaw.message());
        });
        while (true) {
            var numbers = new ArrayList<Integer>();
            for (int tile = 0; tile < rows * cols; tile++) {
                numbers.add(tile);
                Collections.swap(numbers, tile, random.nextInt(tile + 1));
            }
            if (Tiles.check(rows, cols, numbers) instanceof Tiles tiles && !tiles.isSolved()) {
                return tiles;
            }
        }
    }

    /** As {@link #deal}, but no 3x3 so easy that luck would hold the record. */
    static Tiles dealRanked(int side, RandomGenerator random) {
        Tiles tiles;
        do {
            tiles = deal(side, side, random);
        } while (side == 3 && isSolvableWithin(tiles, FEWEST_MOVES_OF_RANKED_3X3 - 1, NO_CELL));
        return tiles;
    }

    private static boolean isSolvableWithin(Tiles tiles, int moves, int lastBlank) {
        // A move takes one tile one cell, so this sum is a lower bound. It settles most deals with no search.
        int cellsFromHome = tiles.cellsFromHome();
        if (cellsFromHome > moves) {
            return false;
        }
        for (int cell : tiles.neighbours(tiles.blank())) {
            if (cell != lastBlank && isSolvableWithin(tiles.slide(cell), moves - 1, tiles.blank())) {
                return true;
            }
        }
        return cellsFromHome == 0;
    }
}
