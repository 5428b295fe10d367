package dev.parlor.rooms.journal;

import dev.parlor.engine.events.Event;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.Step;
import java.util.HashMap;
import java.util.Map;

/** The requests that a room has applied, by which it knows a resend. */
final class AppliedRequests {
    /** For each id, a bit for each seat that used it. */
    private final Map<String, Integer> seatsById = new HashMap<>();

    void add(Step step) {
        if (step.requestId() != null && step.seat() != null) {
            seatsById.merge(step.requestId(), 1 << step.seat(), (these, those) -> these | those);
        }
        for (Event event : step.events()) {
            if (event instanceof RoomEvent.SeatFreed freed) {
                seatsById.replaceAll((id, seats) -> seats & ~(1 << freed.seat()));
            }
        }
    }

    /** Takes a bit for each seat. */
    boolean has(String requestId, int seats) {
        return (seatsById.getOrDefault(requestId, 0) & seats) != 0;
    }
}
