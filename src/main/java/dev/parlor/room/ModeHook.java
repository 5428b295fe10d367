package dev.parlor.room;

import dev.parlor.engine.Mode;
import tools.jackson.databind.JsonNode;

/** Does for one mode what a pure game cannot. Every bean of this type is asked. The records are the mode's options. */
public interface ModeHook {
    boolean serves(String game, Mode mode);

    /** Reads the options that a client sent into those that the room keeps, or throws a {@link BadJsonException}. */
    Record read(JsonNode options);

    /** Adds what the options refer to, each time that the game opens a room with them. */
    default Record resolve(Record options) {
        return options;
    }

    /** Runs in the transaction that stores a new room. */
    default void opened(Record options, String playerId) {}
}
