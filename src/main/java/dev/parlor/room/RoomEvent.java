package dev.parlor.room;

import dev.parlor.engine.Event;
import java.util.Optional;

/** What happens in any room, whatever its game. */
sealed interface RoomEvent extends Event {
    /** A rematch in a game for two brings the series so far. */
    record Created(Optional<Series> series) implements RoomEvent {}

    record Joined(int seat) implements RoomEvent {}

    record SeatFreed(int seat) implements RoomEvent {}

    record RematchOffered(int seat) implements RoomEvent {}

    record RematchWithdrawn(int seat) implements RoomEvent {}

    record RematchDeclined(int seat) implements RoomEvent {}

    record Rematched(String room) implements RoomEvent {}

    record ScoreReset() implements RoomEvent {}
}
