package dev.parlor.rooms.opening;

import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.chance.Seed;
import dev.parlor.platform.json.Shape;
import dev.parlor.players.identity.Player;
import dev.parlor.rooms.journal.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * Does for one mode what a pure game cannot. Its methods run on the rooms' threads, so they may read the database but never wait.
 *
 * @param <O> the mode's options, as a room keeps them
 */
public interface ModeHook<O extends Record> {
    /** For a bean that has several hooks. A bean that is one needs nothing more. */
    interface Source {
        List<ModeHook<?>> hooks();
    }

    /**
     * What one player's next room is made from.
     *
     * @param kept the options that the room keeps
     * @param resolved those that the game opens it with, which also hold what the kept ones refer to
     * @param seed for rooms that share their chance
     */
    record Resolution<O>(O kept, Record resolved, Optional<Seed> seed) {}

    String game();

    Mode mode();

    /** The options that {@link #read} heeds. */
    default List<String> optionNames() {
        return Shape.fieldsOf(mode().optionsType());
    }

    /** Reads the options that this player sent, or throws a {@link BadJsonException}. */
    O read(JsonNode options, String playerId);

    /** Begins any slow work that must be done before a room opens. Once that is done, the request is read afresh. */
    default Optional<CompletableFuture<?>> prepare(O options, String playerId) {
        return Optional.empty();
    }

    /** The room that answers this player's request to create, in place of a new one. */
    default Optional<String> roomToResume(O options, String playerId) {
        return Optional.empty();
    }

    default Resolution<O> resolve(O options, String playerId, boolean isRestart) {
        return new Resolution<>(options, options, Optional.empty());
    }

    /** Runs in the transaction that stores a new room. A duplicate key has the request handled afresh. */
    default void opened(StoredRoom room, O options, String playerId) {}

    /** The {@link RoomParent#nameOf name} of the parent of a room with these options, if it has one. */
    default Optional<String> parent(O options) {
        return Optional.empty();
    }

    /** Why the room is closed just now to all but its players, if it is. */
    default Optional<Refusal> lock(O options) {
        return Optional.empty();
    }

    /** A seated player as a room with these options shows them. */
    default Player shown(O options, Player player) {
        return player;
    }
}
