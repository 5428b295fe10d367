package dev.parlor.rooms.journal;

import org.jspecify.annotations.Nullable;

/**
 * One row of the journal.
 *
 * @param seat the seat that asked, or null when the room acted by itself
 * @param events a JSON list
 */
public record StoredStep(
        String room,
        int version,
        long at,
        @Nullable Integer seat,
        @Nullable String requestId,
        String events) {}
