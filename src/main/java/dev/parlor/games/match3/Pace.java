package dev.parlor.games.match3;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Repainted;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import java.util.List;

/** How long a step takes to show. Against the clock the next swap waits as long, so a script gains nothing by speed. */
final class Pace {
    static final int DROP_IN_MS = 800;

    private static final int SWAP_MS = 220;
    private static final int POP_MS = 200;
    private static final int SHORTEST_FALL_MS = 300;
    private static final int LONGEST_FALL_MS = 500;
    private static final int FALL_MS_AN_EXTRA_CELL = 10;
    private static final int CELLS_OF_SHORTEST_FALL = 3;
    private static final int SHUFFLE_MS = 600;

    private Pace() {}

    static int ofSwap(List<Event> consequences) {
        int ms = SWAP_MS;
        for (Event event : consequences) {
            if (event instanceof Cleared cleared) {
                int extraCells = Math.max(0, cleared.cells().size() - CELLS_OF_SHORTEST_FALL);
                ms += POP_MS + Math.min(LONGEST_FALL_MS, SHORTEST_FALL_MS + FALL_MS_AN_EXTRA_CELL * extraCells);
            } else if (event instanceof Shuffled || event instanceof Repainted) {
                ms += SHUFFLE_MS;
            }
        }
        return ms;
    }
}
