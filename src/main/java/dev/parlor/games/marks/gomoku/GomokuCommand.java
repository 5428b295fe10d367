package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.events.Command;

sealed interface GomokuCommand extends Command {
    /** In Swap2. Placing a stone in its place, after the first three, leaves the choice to the other. */
    record Choose(Colour colour) implements GomokuCommand {}
}
