package dev.parlor.rooms.audience;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.parlor.rooms.rules.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room as the home page shows it.
 *
 * @param players as in a snapshot
 */
public record Listing(
        String room,
        String game,
        String mode,
        @JsonRawValue String options,
        Status status,
        List<@Nullable Record> players,
        int spectators) {}
