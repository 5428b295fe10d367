package dev.parlor.rooms.audience;

import dev.parlor.engine.events.Event;
import dev.parlor.rooms.rules.Presence;
import dev.parlor.rooms.rules.Reaction;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a room sends, besides a {@link Snapshot}. */
public final class Messages {
    private Messages() {}

    /** Events name no players, so a step that changes a seat brings them along. */
    record StepMessage(
            String type,
            Optional<String> id,
            String room,
            int version,
            long at,
            List<Event> events,
            Optional<Integer> mover,
            Optional<List<@Nullable Record>> players) {}

    record PresenceMessage(
            String type, String room, long at, List<@Nullable Record> players, List<Presence> presence) {}

    record Spectators(String type, String room, int count) {}

    record ReactionMessage(String type, Optional<String> id, String room, int seat, Reaction reaction) {}

    public record Left(String type, String id) {}

    public record PastStep(int version, long at, List<Event> events, Optional<Integer> mover) {}
}
