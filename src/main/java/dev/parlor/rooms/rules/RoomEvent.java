package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.Optional;

/** What happens in any room, whatever its game. */
public sealed interface RoomEvent extends Event {
    /** {@code series} is the score that a rematch carries on. {@code quick} is set where the options, not the mode, made a quick match. */
    record Created(
            Optional<Series> series, Optional<Clocks> clocks, Optional<ComputerSeat> computer, Optional<Boolean> quick)
            implements RoomEvent {}

    record Joined(int seat) implements RoomEvent {}

    record SeatFreed(int seat) implements RoomEvent {}

    record RematchOffered(int seat) implements RoomEvent {}

    record RematchWithdrawn(int seat) implements RoomEvent {}

    record RematchDeclined(int seat) implements RoomEvent {}

    record Rematched(String room) implements RoomEvent {}

    record ScoreReset() implements RoomEvent {}

    record DrawOffered(int seat) implements RoomEvent {}

    record DrawDeclined(int seat) implements RoomEvent {}

    /** Both clocks, after a move or at the end. */
    record Clocked(List<Long> leftMs, Optional<List<Long>> lagQuotaMs) implements RoomEvent {}
}
