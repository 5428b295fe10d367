package dev.parlor.engine;

import dev.parlor.engine.events.Command;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** The computer opponent of a game of turns. Many threads use one instance at once. */
public interface Computer<S> {
    enum Level {
        EASY,
        MEDIUM,
        HARD
    }

    /**
     * A legal move for the seat whose turn it is. Each level thinks for a fixed amount of work, and settles for its best
     * move so far once time is up, which may be from the start.
     */
    Command choose(S state, Level level, RandomGenerator random, BooleanSupplier timeIsUp);

    /** Undoes the seat's last move, and the answer to it if there is one. */
    Decision takeBack(S state, int seat);
}
