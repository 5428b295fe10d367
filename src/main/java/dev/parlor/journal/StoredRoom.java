package dev.parlor.journal;

import dev.parlor.engine.Seed;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a room is made.
 *
 * @param options JSON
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
        @Nullable String code) {}
