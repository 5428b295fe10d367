package dev.parlor.games.match3.model;

import dev.parlor.games.match3.model.Match3Event.Chipped;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Delivered;
import dev.parlor.games.match3.model.Match3Event.Fell;
import dev.parlor.games.match3.model.Match3Event.Released;
import dev.parlor.games.match3.model.Match3Event.Repainted;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import dev.parlor.games.match3.model.Match3Event.SpecialMade;
import dev.parlor.games.match3.model.Match3Event.Struck;
import dev.parlor.games.match3.model.Match3Event.Swapped;
import dev.parlor.games.match3.model.Match3Event.Transformed;
import java.util.List;

/** Copies what an event says onto a board. */
public final class BoardChanges {
    private BoardChanges() {}

    public static void apply(Match3Event.BoardChange event, Grid grid) {
        if (event instanceof Cleared cleared) {
            cleared.cells().forEach(cell -> grid.put(cell, Piece.NONE));
        } else if (event instanceof Fell fell) {
            move(fell.paths(), grid);
        } else if (event instanceof Spawned spawned) {
            for (int index = 0; index < spawned.gems().size(); index++) {
                grid.put(
                        end(spawned.paths().get(index)),
                        Piece.gem(spawned.gems().get(index)));
            }
        } else if (event instanceof Swapped swapped) {
            grid.swap(swapped.from(), swapped.to());
        } else if (event instanceof SpecialMade made) {
            grid.put(made.cell(), Piece.special(made.special(), made.colour().orElse(Piece.NO_COLOUR)));
        } else if (event instanceof Chipped chipped) {
            for (int index = 0; index < chipped.cells().size(); index++) {
                grid.setLayers(
                        chipped.obstacle(),
                        chipped.cells().get(index),
                        chipped.layers().get(index));
            }
        } else if (event instanceof Transformed transformed) {
            transformed.specials().forEach(at -> grid.makeSpecial(at.cell(), at.special()));
        } else if (event instanceof Delivered delivered) {
            delivered.cells().forEach(cell -> grid.put(cell, Piece.NONE));
        } else if (event instanceof Shuffled shuffled) {
            move(shuffled.paths(), grid);
        } else if (event instanceof Repainted repainted) {
            for (int index = 0; index < repainted.cells().size(); index++) {
                int cell = repainted.cells().get(index);
                grid.put(cell, Piece.painted(grid.piece(cell), repainted.gems().get(index)));
            }
        } else if (event instanceof Struck struck) {
            struck.cells().forEach(cell -> strike(struck, cell, grid));
        } else if (event instanceof Released released) {
            released.stones().forEach(cell -> grid.put(cell, Piece.STONE));
            released.colourBombs().forEach(cell -> grid.makeSpecial(cell, Special.COLOUR_BOMB));
        }
    }

    private static void strike(Struck struck, int cell, Grid grid) {
        if (struck.obstacle().filter(obstacle -> obstacle != Obstacle.ICE).isEmpty()) {
            grid.put(cell, Piece.NONE);
        }
        struck.obstacle().ifPresent(obstacle -> grid.setLayers(obstacle, cell, grid.layers(obstacle, cell) + 1));
    }

    /** Lifts every piece before it sets any down, since one may end where another began. */
    private static void move(List<List<Integer>> paths, Grid grid) {
        var lifted = new int[paths.size()];
        for (int index = 0; index < lifted.length; index++) {
            int from = paths.get(index).get(0);
            lifted[index] = grid.piece(from);
            grid.put(from, Piece.NONE);
        }
        for (int index = 0; index < lifted.length; index++) {
            grid.put(end(paths.get(index)), lifted[index]);
        }
    }

    private static int end(List<Integer> path) {
        return path.get(path.size() - 1);
    }
}
