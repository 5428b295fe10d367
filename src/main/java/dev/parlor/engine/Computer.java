package dev.parlor.engine;

import dev.parlor.engine.events.Command;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** The computer opponent of a game of turns. Many threads use one instance at once. */
public interface Computer<S> {
    enum Level {
        EASY,
        MEDIUM,
        HARD,
        EXPERT
    }

    /** Weakest first. */
    default List<Level> levels() {
        return List.of(Level.EASY, Level.MEDIUM, Level.HARD);
    }

    /** Weakest first. A game that has some lists the mode {@link Duels#HOUSE}. */
    default List<HouseOpponent> house() {
        return List.of();
    }

    default Optional<HouseOpponent> houseOpponent(String name) {
        return house().stream().filter(opponent -> opponent.name().equals(name)).findAny();
    }

    /**
     * A legal move for the seat whose turn it is. Each level thinks for a fixed amount of work, and settles for its best
     * move so far once time is up, which may be from the start.
     */
    Command choose(S state, Level level, RandomGenerator random, BooleanSupplier timeIsUp);

    /** As {@link #choose}, in the style of one of the {@link #house}. */
    default Command chooseAs(S state, String opponent, RandomGenerator random, BooleanSupplier timeIsUp) {
        return choose(state, Level.MEDIUM, random, timeIsUp);
    }

    /** Undoes the seat's last move, and the answer to it if there is one. */
    Decision takeBack(S state, int seat);
}
