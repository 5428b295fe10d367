package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.util.List;

/** Judges solutions by the game's own moves. */
final class Replay {
    private Replay() {}

    /** Whether the cells, each next to the blank in its turn, solve the board. */
    static boolean solves(Tiles start, List<Integer> cells) {
        Tiles tiles = start;
        for (int cell : cells) {
            if (tiles.distance(cell, tiles.blank()) != 1) {
                return false;
            }
            tiles = tiles.slide(cell);
        }
        return tiles.isSolved();
    }
}
