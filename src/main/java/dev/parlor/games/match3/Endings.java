package dev.parlor.games.match3;

import dev.parlor.engine.events.Reason;

/** The ways in which a run ends, besides a room's own. */
final class Endings {
    static final Reason CLEARED = new Reason("cleared");
    static final Reason OUT_OF_MOVES = new Reason("out-of-moves");

    private Endings() {}
}
