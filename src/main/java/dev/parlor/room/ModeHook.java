package dev.parlor.room;

import dev.parlor.engine.Mode;
import dev.parlor.engine.Seed;
import dev.parlor.journal.StoredRoom;
import dev.parlor.json.BadJsonException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * Does for one mode what a pure game cannot. The records are the mode's options. Its methods run on the rooms' threads,
 * so they may read the database but never wait.
 */
public interface ModeHook {
    /** For a bean that has several hooks. A bean that is one needs nothing more. */
    interface Source {
        List<ModeHook> hooks();
    }

    boolean serves(String game, Mode mode);

    /** Reads the options that a client sent into those that the room keeps, or throws a {@link BadJsonException}. */
    Record read(JsonNode options);

    /** Begins any slow work that must be done before a room opens. Once that is done, the request is read afresh. */
    default Optional<CompletableFuture<?>> prepare(Record options) {
        return Optional.empty();
    }

    /** The room that answers this player's request to create, in place of a new one. */
    default Optional<String> roomToResume(Record options, String playerId) {
        return Optional.empty();
    }

    /** The options of this player's next room. */
    default Record forPlayer(Record options, String playerId, boolean isRestart) {
        return options;
    }

    /** For rooms that share their chance. */
    default Optional<Seed> seed(Record options) {
        return Optional.empty();
    }

    /** Adds what the options refer to, each time that the game opens a room with them. */
    default Record resolve(Record options) {
        return options;
    }

    /** Runs in the transaction that stores a new room. A duplicate key has the request handled afresh. */
    default void opened(StoredRoom room, Record options, String playerId) {}

    /** Runs in the transaction that stores a room's end. */
    default void finished(FinishedRoom room, Record options) {}

    /** Why the room is closed just now to all but its players, if it is. */
    default Optional<String> lock(Record options) {
        return Optional.empty();
    }
}
