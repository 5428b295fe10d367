package dev.parlor.engine.events;

/** What a player asks for. A record, whose name in kebab case is its {@code type} on the wire. */
public interface Command {
    default String type() {
        return TypeNames.of(getClass());
    }
}
