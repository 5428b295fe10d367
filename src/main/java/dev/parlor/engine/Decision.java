package dev.parlor.engine;

import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.stream.Stream;

/** A game's answer to a command. */
public sealed interface Decision permits Decision.Accepted, Decision.Held, Refusal {
    static Decision accept(Event... events) {
        return new Accepted(List.of(events));
    }

    static Decision accept(List<? extends Event> events) {
        return new Accepted(List.copyOf(events));
    }

    /** If accepted, with one more event in front. */
    default Decision precededBy(Event first) {
        return this instanceof Accepted accepted
                ? accept(Stream.concat(Stream.of(first), accepted.events().stream())
                        .toList())
                : this;
    }

    /** If accepted, with one more event at the end. */
    default Decision followedBy(Event last) {
        return this instanceof Accepted accepted
                ? accept(Stream.concat(accepted.events().stream(), Stream.of(last))
                        .toList())
                : this;
    }

    record Accepted(List<Event> events) implements Decision {}

    /** Too early: the room keeps the command, and the seat's later ones, and asks again at this epoch millisecond. */
    record Held(long until) implements Decision {}
}
