package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.Optional;

/** What happens in any room, whatever its game. */
public sealed interface RoomEvent extends Event {
    /** {@code series} is the score that a rematch carries on. {@code quick} is set where the options, not the mode, made a quick match. */
    record Created(
            Optional<Series> series,
            Optional<Clocks> clocks,
            Optional<ComputerSeat> computer,
            Optional<Boolean> quick,
            Optional<Boolean> unrated,
            Optional<Boolean> challenge)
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

    record TakeBackAsked(int seat) implements RoomEvent {}

    /** The game's own events follow, and undo the other seat's last move. */
    record TakeBackAccepted(int seat) implements RoomEvent {}

    record TakeBackDeclined(int seat) implements RoomEvent {}

    /** The player for whom the free seat was kept does not want it. */
    record ChallengeDeclined() implements RoomEvent {}

    /** Both clocks, after a move or at the end. */
    record Clocked(List<Long> leftMs, Optional<List<Long>> lagQuotaMs) implements RoomEvent {}
}
