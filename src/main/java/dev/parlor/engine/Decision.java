package dev.parlor.engine;

import java.util.List;

/** A game's answer to a command. */
public sealed interface Decision permits Decision.Accepted, Decision.Held, Refusal {
    static Decision accept(Event... events) {
        return new Accepted(List.of(events));
    }

    static Decision accept(List<? extends Event> events) {
        return new Accepted(List.copyOf(events));
    }

    record Accepted(List<Event> events) implements Decision {}

    /** Too early: the room keeps the command, and the seat's later ones, and asks again at this epoch millisecond. */
    record Held(long until) implements Decision {}
}
