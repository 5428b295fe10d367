package dev.parlor.rooms.runtime;

import dev.parlor.rooms.audience.Request;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A request to play a command.
 *
 * @param after a request that must have been applied first
 */
record Play(Request request, JsonNode command, @Nullable String after, long arrivedAt) {}
