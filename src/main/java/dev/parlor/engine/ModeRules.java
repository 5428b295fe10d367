package dev.parlor.engine;

import java.util.function.Function;

/**
 * A mode, and all that its rooms are played by. A wrapper replaces the parts that it changes, and keeps the game's others.
 *
 * @param scoring by a room's options
 */
public record ModeRules<S>(
        Mode mode,
        Setup<S> setup,
        Rules<S> rules,
        Presentation<S> presentation,
        Function<Record, Scoring<S>> scoring,
        Progression<S> progression) {
    public String name() {
        return mode.name();
    }
}
