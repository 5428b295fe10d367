package dev.parlor.engine;

import java.util.Optional;

/** The options of a mode in which one player invites another. */
public interface Inviting {
    /** The player for whom the seat is kept, which makes the invitation a challenge. */
    Optional<String> opponent();

    Optional<Boolean> rated();

    static boolean isUnrated(Record options) {
        return options instanceof Inviting inviting && !inviting.rated().orElse(true);
    }

    static Optional<String> opponentIn(Record options) {
        return options instanceof Inviting inviting ? inviting.opponent() : Optional.empty();
    }
}
