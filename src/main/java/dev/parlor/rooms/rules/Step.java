package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Resumed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The events of one accepted command or deadline.
 *
 * @param seat the seat that asked, or null when the room acted by itself
 */
public record Step(
        int version,
        long at,
        @Nullable Integer seat,
        @Nullable String requestId,
        List<Event> events) {
    /** The seat that asked, if it did something in the game itself. */
    public Optional<Integer> mover() {
        return Optional.ofNullable(seat)
                .filter(unused -> version > 1 && events.stream().anyMatch(Step::isOfGame));
    }

    public boolean changesSeats() {
        return events.stream()
                .anyMatch(event -> event instanceof RoomEvent.Joined || event instanceof RoomEvent.SeatFreed);
    }

    public static boolean isOfGame(Event event) {
        return !(event instanceof RoomEvent || event instanceof Finished || event instanceof Resumed);
    }
}
