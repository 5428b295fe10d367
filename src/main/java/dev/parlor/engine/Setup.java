package dev.parlor.engine;

import dev.parlor.engine.events.Event;
import java.util.List;

/** How a room begins. */
public interface Setup<S> {
    /** The events that set up a new room. They hold all that {@link #start} needs, so levels may change later. */
    Decision open(Opening opening);

    /** The state after the events that {@link #open} returned. */
    S start(List<Event> opening);

    /** Types of events that {@link #open} adds to those of the rules. */
    default List<Class<? extends Event>> openingEventTypes() {
        return List.of();
    }
}
