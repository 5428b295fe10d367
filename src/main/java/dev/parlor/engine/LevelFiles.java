package dev.parlor.engine;

import java.util.List;
import java.util.function.Function;

/** Reads a game's built-in levels for it, since a game does no I/O. */
public interface LevelFiles {
    /**
     * The files {@code levels/<game>/*.json}, in the order of their names.
     *
     * @param format the record that a file is read into
     * @param build checks a file; an {@link IllegalArgumentException} that names the field stops start-up, and the
     *     file's name is added to it
     */
    <F extends Record, L> List<L> read(String game, Class<F> format, Function<F, L> build);
}
