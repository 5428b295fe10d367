package dev.parlor.engine;

import java.util.Optional;

/** The options of a mode by invitation that is a quick match when they say so. */
public interface Pairing extends Inviting {
    Optional<Boolean> quick();

    /** With every default filled in, so that options which mean the same are equal. */
    Record completed();

    /** For {@link #completed}: a rated game is the default, and stored options do not name it. */
    default Optional<Boolean> ratedUnlessDefault() {
        return rated().filter(rated -> !rated);
    }
}
