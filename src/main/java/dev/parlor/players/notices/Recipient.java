package dev.parlor.players.notices;

import java.util.Set;

/** One open socket of a player. */
public interface Recipient {
    String playerId();

    /** Never blocks. */
    void send(String message);

    default boolean follows(String room) {
        return false;
    }

    /** Those that it follows. */
    default Set<String> rooms() {
        return Set.of();
    }
}
