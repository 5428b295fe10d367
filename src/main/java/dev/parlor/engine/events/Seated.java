package dev.parlor.engine.events;

/** An event on one seat's own board. On the wire and in the journal it is that event, with {@code seat} added. */
public record Seated(int seat, Event event) implements Event {
    @Override
    public String type() {
        return event.type();
    }
}
