package dev.parlor.rooms.journal;

import dev.parlor.engine.chance.Seed;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a room is made.
 *
 * @param options JSON
 * @param keptFor the only player who may take the free seat
 * @param parent who hears of the room's end
 * @param code what a friend can type in place of the link, while an invitation lasts
 */
public record StoredRoom(
        String id,
        String game,
        String mode,
        String options,
        Seed seed,
        long createdAt,
        @Nullable String creatorId,
        @Nullable String createRequest,
        @Nullable String code,
        @Nullable String keptFor,
        @Nullable String parent) {
    /** Stands for the server as a room's creator. No player has this id. */
    public static final String SERVER = "server";

    public boolean isOpenedByServer() {
        return SERVER.equals(creatorId);
    }
}
