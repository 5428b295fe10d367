package dev.parlor.engine.events;

/**
 * A fact, in the past tense. A record, whose name in kebab case is its {@code type} on the wire and in the journal.
 * Stored events must stay readable: never rename one, and add only {@code Optional} components.
 */
public interface Event {
    default String type() {
        return TypeNames.of(getClass());
    }
}
