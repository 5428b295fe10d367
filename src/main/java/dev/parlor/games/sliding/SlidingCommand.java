package dev.parlor.games.sliding;

import dev.parlor.engine.events.Command;
import java.util.Optional;

sealed interface SlidingCommand extends Command {
    /** The time is the run's so far, on the client's clock. Only that of the solving move matters. */
    record Slide(int cell, Optional<Long> timeMs) implements SlidingCommand {}

    record Undo() implements SlidingCommand {}

    /** Records that the player asked the solver. */
    record TakeHelp(Help help) implements SlidingCommand {}
}
