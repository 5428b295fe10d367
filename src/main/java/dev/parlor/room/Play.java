package dev.parlor.room;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A request to play a command.
 *
 * @param after a request that must have been applied first
 */
public record Play(
        Request request, JsonNode command, @Nullable String after, long arrivedAt) {
    /** Until {@link Rooms} takes it in, it counts as arriving when it is decided. */
    public Play(Request request, JsonNode command, @Nullable String after) {
        this(request, command, after, Long.MAX_VALUE);
    }

    Play arrivingAt(long time) {
        return new Play(request, command, after, time);
    }
}
